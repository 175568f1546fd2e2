"""Write what the user asked for, and never destroy the only copy of anything. Start with `writer.py`.

`history.py` is the private folder where earlier files are kept, `copies.py` copies and compares them, and
`puzzle_files.py` says where the puzzle of a sheet or a page is saved.
"""
