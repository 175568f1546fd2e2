"""For callers that have yet to import these from `filippine.cache`."""

from filippine.cache.housekeeping import clear, listing

__all__ = ["clear", "listing"]
