"""Candidates to proofs, on python-constraint. Read `plain` first: it is the whole idea on one page.

`modelling` turns a puzzle into a `model.Model`. Two engines answer for a model through `engine.Engine`:
`plain_engine` and `tuned`. The queries (`conflict`, `counting`, `survey`, `givens`, `hints`, `partial` and
`verifying`) ask their questions through that interface alone. docs/architecture.md has the glossary.
"""
