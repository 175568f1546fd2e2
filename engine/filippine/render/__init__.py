"""Puzzles to the bytes of an export. The way in is `export`, which takes a `request.ExportRequest`.

`handouts` opens the puzzles and finds their answers, and the format's module in `exporters/` does the rest.
`print_job` makes sheets and booklets, `page` the playable page, and `site` a folder of those. All of them
draw the grid that `filippine_models.layout` describes.
"""
