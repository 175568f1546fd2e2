"""Puzzles to the bytes of an export. The way in is `export`, which takes a `request.ExportRequest`.

`handouts` opens the puzzles and finds their answers. The exporter that `output.export_formats` names does the
rest: `print_job` makes sheets and booklets, `site` playable pages, and `data_files` ipuz and puzzle text.
All of them draw the grid that `filippine_models.layout` describes.
"""
