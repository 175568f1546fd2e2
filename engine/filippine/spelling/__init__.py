"""Turns text into cells, by the rules of a language.

The way in is `speller.speller_for(rules)`; start reading at `speller.Speller`. The languages are data, in
`languages.toml`. `rules` checks and combines the rules, and `phrases` handles the printed secret.
"""
