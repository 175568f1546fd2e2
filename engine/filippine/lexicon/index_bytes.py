"""For callers that have yet to import it from `filippine.cache`."""

from filippine.cache import SectionStore as IndexBytes

__all__ = ["IndexBytes"]
