"""A word list to its entries."""
