"""Pictures and PDFs to a puzzle and its doubts. Start at `scanner`.

| Step | Modules |
| --- | --- |
| A file to pixels, and a PDF's own text | `file_types`, `pages` |
| Pixels to boxes, and boxes to rows and columns | `boxes`, `lattice`, `frame`, `patches`, `orientation` |
| What is in and around each box | `ink`, `numbers`, `digit_shapes`, `letters`, `marks`, joined by `grid` |
| The text around the grid | `text_finder`, `text_lines`, `clues`, `secret_bar` |
| Each page to a `draft`, and those to one puzzle | `sheet`, `stitching`, `checks`, `secrets`, `writing` |

`recogniser` runs the two neural networks. OpenCV and onnxruntime are imported only once there is a picture.
"""
