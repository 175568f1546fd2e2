"""Sizes past which input is refused. All lie far above real use; docs/limits.md lists them."""

MAX_FILE_BYTES = 2**31
MAX_LINE_BYTES = 2**16
MAX_ROWS = 10_000
MAX_CELLS = 255
MAX_NUMBER = 999_999
MAX_PICTURE_BYTES = 100_000_000
MAX_PICTURE_PIXELS = 110_000_000
MAX_SCANNED_PAGES = 8
