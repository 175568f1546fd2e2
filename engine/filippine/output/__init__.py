"""Write what the user asked for, and never destroy the only copy of anything. Start at `writer`.

`export_formats` is the table of what can be written. `site_folder` writes a folder of pages, and
`puzzle_files` the puzzle that goes with a sheet or a page. Earlier files are kept in the private folder of
`history`, and `copies` copies and compares them.
"""
