"""From a secret and some words to a puzzle, and from a puzzle to a changed one.

There are two ways in: `make` and `edit`. Start at `make.make_versions`, which takes a secret through:

phrase        which characters of the secret get a row
requirements  what each row needs of its word, and how far the words may reach
placement     those needs for a secret at a chosen place, and for a saved puzzle
draft         chooses the words (`words/`) and their clues (`clues/`), and lays them out (`grid/`), by way of
              `marked` or `scattered/`
finish        adds the word bank, the numbers, the proof and the `notes`

A `context` holds what the steps of one call share. An edit opens its puzzle as an `editable`, and ends in
`finish` too. Where the caller gives no lists, `built_in_lists` stand in.
`reshape` makes a puzzle anew as another kind, with its old words pinned.
"""
