"""Bytes to text. Start at `files.read_file`, then `document.Document`."""
