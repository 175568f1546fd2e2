"""A word list's bytes to its text: find the encoding, undo mojibake, and record what stays in doubt.

The way in is `files.read_file`, which gives lines of bytes, and then `document.Document`, which decodes
them a `Block` at a time. Start reading at `document`. `repair` runs the repairs, and `cost_model` picks
among the readings that they propose.
"""
