"""Puzzles to bytes that people look at.

`print_job` makes sheets and booklets, `page` the playable page, and `site` a folder of pages with an index.
"""
