"""Names for the arrays that pass between the modules."""

from typing import Any

from numpy.typing import NDArray

Pixels = NDArray[Any]
"""Rows of pixels: grey, or red, green and blue."""
Points = NDArray[Any]
"""The last axis holds x and y."""
Values = NDArray[Any]
