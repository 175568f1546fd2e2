"""From a secret and some words to a puzzle, and from a puzzle to a changed one.

There are two ways in: `make` and `edit`. Start at `make.make_versions`, which takes a secret through:

phrase        which characters of the secret get a row
requirements  what the words must do, and how far they may reach
draft         chooses the words (`words/`) and their clues (`clues/`), and lays them out (`grid/`)
finish        adds the word bank, the numbers, the proof and the `notes`

A `context` holds what the steps of one call share. An edit opens its puzzle as an `editable`, and ends in
`finish` too.
"""
