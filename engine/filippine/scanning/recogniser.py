"""The two networks in rapidocr's wheel: one finds lines of text, and one reads a line.

They are run directly, since rapidocr itself keeps only the likeliest reading and may download models.
The reader gives each 8 pixels of a line a probability for every character and for "none" (CTC).
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import onnxruntime

from filippine.messages import message
from filippine.scanning.arrays import Pixels, Values
from filippine_models.errors import MissingExtraError

LINE_HEIGHT = 48
_BEAM_WIDTH = 6
_NEGLIGIBLE = 1e-4


class Character(NamedTuple):
    text: str
    at: float
    """As a share of the line's width."""
    probability: float


def text_map(grey: Pixels) -> Values:
    """For each pixel, how likely it is to lie in the core of a line of text."""
    height, width = grey.shape
    padded = np.pad(grey, ((0, -height % 32), (0, -width % 32)), mode="edge")
    return _run("det", padded)[0, :height, :width]


def read_line(strip: Pixels) -> list[Character]:
    steps = _steps(strip)
    best = steps.argmax(axis=1)
    return [
        Character(_alphabet()[index], (step + 0.5) / len(best), float(steps[step, index]))
        for step, index in enumerate(best)
        if index and (step == 0 or index != best[step - 1])
    ]


def readings(strips: Sequence[Pixels], symbols: Mapping[str, str]) -> dict[str, float]:
    """What some views of one short text may say, likeliest first, with the mean of their probabilities.

    `symbols` gives the characters that count as each symbol. What is left of 1 went to other characters.
    """
    columns = {symbol: _indexes(characters) for symbol, characters in symbols.items()}
    total: dict[str, float] = defaultdict(float)
    for strip in strips:
        for text, probability in _beam_search(_steps(strip), columns).items():
            total[text] += probability / len(strips)
    return dict(sorted(total.items(), key=lambda item: -item[1]))


def _beam_search(steps: Values, columns: Mapping[str, list[int]]) -> dict[str, float]:
    """A path is the text so far, and whether the last step showed its last symbol."""
    paths, nothing = {("", False): 1.0}, [0, *_indexes(" .")]
    for step in steps:
        shown = {symbol: p for symbol, at in columns.items() if (p := float(step[at].sum())) > _NEGLIGIBLE}
        longer: dict[tuple[str, bool], float] = defaultdict(float)
        for (text, is_open), probability in paths.items():
            longer[text, False] += probability * float(step[nothing].sum())
            for symbol, p in shown.items():
                longer[text if is_open and text[-1] == symbol else text + symbol, True] += probability * p
        paths = dict(sorted(longer.items(), key=lambda item: -item[1])[: 2 * _BEAM_WIDTH])
    texts: dict[str, float] = defaultdict(float)
    for (text, _), probability in paths.items():
        texts[text] += probability
    return texts


def _steps(strip: Pixels) -> Values:
    width = max(16, round(strip.shape[1] * LINE_HEIGHT / strip.shape[0] / 8) * 8)
    method = cv2.INTER_AREA if strip.shape[0] > LINE_HEIGHT else cv2.INTER_CUBIC
    return _run("rec", cv2.resize(strip, (width, LINE_HEIGHT), interpolation=method))


def _run(network: str, grey: Pixels) -> Values:
    planes = np.repeat(grey[None, None].astype(np.float32) / 127.5 - 1, 3, axis=1)
    return _session(network).run(None, {"x": planes})[0][0]


@cache
def _alphabet() -> list[str]:
    return ["", *_session("rec").get_modelmeta().custom_metadata_map["character"].splitlines(), " "]


@cache
def _indexes(characters: str) -> list[int]:
    wanted = set(characters)
    return [index for index, character in enumerate(_alphabet()) if character in wanted]


@cache
def _session(network: str) -> Any:
    package = find_spec("rapidocr")
    models = sorted(Path(package.origin or "").parent.glob(f"models/*_{network}_*.onnx")) if package else []
    if not models:
        raise MissingExtraError(message("common.needs_extra", feature=message("scanning.name"), extra="scan"))
    options = onnxruntime.SessionOptions()
    # The inputs are small, so more threads mostly wait. An arena would keep the finder's memory.
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = network == "rec"
    options.log_severity_level = 3
    onnxruntime.disable_telemetry_events()
    return onnxruntime.InferenceSession(models[-1], options, providers=["CPUExecutionProvider"])
