"""The tools for a list's keeper: `match`, `inspect`, `repair`, `merge` and `diff`, each in its own module.

`api/lists.py` checks their arguments, and imports a tool only when it is called. Start at `match`.
"""
