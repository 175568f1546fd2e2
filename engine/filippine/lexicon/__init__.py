"""Word lists to the candidates of a row. Start at `lexicon.Lexicon`.

A list is read (`layouts`, `build`) into an `index.Index` of one `shelf.Shelf` for each word length. Building
needs numpy; using an index from the `cache` does not, which keeps a warm start short.
"""
