"""One offline HTML file in which to play a puzzle. Start at `document`; its scripts are in `../browser`."""

from filippine.render.page.document import holds_answers, render

__all__ = ["holds_answers", "render"]
