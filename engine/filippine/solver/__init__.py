"""Proves how many fills a puzzle has, and answers questions about them, on python-constraint.

The way in is `proof_cache.ProofCache`. Read `plain` first: it is the whole idea on one page.

`model_builder` turns a puzzle into a `model.Model`. Two engines implement `engine.Engine` for it:
`plain_engine`, with its `plain_join`, and `tuned`. The queries (`counts`, `alternatives`, `conflict`,
`hints`, `givens`, `partial` and `verification`) use that interface alone. docs/solver.md follows one puzzle
through all of it.
"""
