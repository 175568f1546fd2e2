"""One module for each line of `filippine.output.export_formats.FORMATS`, with a function `render`."""

from collections.abc import Callable, Sequence

from filippine.render.handouts import Handout
from filippine.render.request import ExportRequest

Exporter = Callable[[Sequence[Handout], ExportRequest], bytes]
"""It gets exactly one handout, unless its format holds several."""
