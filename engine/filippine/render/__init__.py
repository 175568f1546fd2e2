"""Puzzles to bytes that people look at.

`printing` makes sheets and booklets, `page` the playable page, and `site` a folder of pages with an index.
"""
