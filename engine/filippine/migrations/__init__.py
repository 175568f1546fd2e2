"""What users stored with an earlier release, and how it is opened today. Each module stands alone.

| Module | Migrates | Tested with |
| --- | --- | --- |
| `page_progress` | The letters that a browser keeps for a playable page | `tests/data/released-pages.json` |
| `studio_folder` | What the studio kept beside each puzzle | `tests/studio/released_folder/` |

Puzzle text and ipuz need no migration, and the cache is disposable.
"""
