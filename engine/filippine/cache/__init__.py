"""Keep on disk what is slow to work out. The way in is `load(key, build)`; start reading at `loading`.

keys          a CacheKey names all that a result depends on. The installed code is always among that
loading       gives the cached result if its key still holds, and otherwise builds and saves it
sections      a result is named sections of bytes, in memory or in a mapped file with checksums
housekeeping  the size limit, and listing and clearing the folder

A cache that is missing, stale, damaged or read-only costs only time.
"""

from filippine.cache.keys import CacheKey, InputFiles
from filippine.cache.loading import CacheFile, folder, load
from filippine.cache.sections import WORD_COUNT, Sections, SectionStore, json_section

__all__ = [
    "WORD_COUNT",
    "CacheFile",
    "CacheKey",
    "InputFiles",
    "SectionStore",
    "Sections",
    "folder",
    "json_section",
    "load",
]
