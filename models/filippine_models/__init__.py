"""Filippine's frozen, typed data. No input or output happens here."""
