"""Entries to an index, and a row to its candidates. Start at `loader.IndexLoader`.

IndexLoader    builds each list's index once, or takes it from `filippine.cache`
ListIndex      one list under one spelling: its entries by line, and its doubtful lines
MergedIndex    the words that a puzzle may use: several ListIndexes as one, less the excluded words
WordsOfLength  the words of one length in either, arranged to say which have a letter in a cell

Building needs numpy. Using an index from the cache does not, which keeps a warm start short.
"""
