"""Starts a studio that needs no recogniser. What it does with a picture depends on the file's name."""

import base64
import os
import time
from pathlib import Path

import filippine
from filippine.messages import message
from filippine.scanning import writing
from filippine.studio import picture_reader
from filippine_models.scan import Region, Scan, ScanDoubt

PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP4//8/AAX+Av6nNYGEAAAAAElFTkSuQmCC"
)
MISREAD = """title: Garden
list: clues.csv
cells: spaced
. 1 2 *3 . .  # Striped digger
. . *2 . .  # Carries its house
* . .  # Climber
"""
_REAL = picture_reader.scan_and_draw


def scan_and_draw(pictures, lang):
    (data, name), *_ = pictures
    if name == "slow.png":
        Path(data.decode()).write_text(str(os.getpid()))
        time.sleep(60)
    if name == "fatal.png":
        os._exit(1)
    if name != "garden.png":
        return _REAL(pictures, lang)
    region = Region(len(pictures), 1, ((0.1, 0.1), (0.3, 0.1), (0.3, 0.3), (0.1, 0.3)))
    doubts = (
        ScanDoubt(None, None, message("scanning.grid_goes_on"), (), region),
        ScanDoubt(2, 3, message("scanning.unsure_number"), ("*1", "*"), region),
        ScanDoubt(3, 2, message("scanning.unsure_break"), (), region),
    )
    puzzle = filippine.read_puzzle(filippine.Text(MISREAD))
    pages = [picture_reader.PageImage(n, 1, 400, 300, PIXEL) for n, _ in enumerate(pictures, 1)]
    return Scan(writing.puzzle_text(puzzle, doubts), doubts, puzzle), pages


if __name__ == "__main__":
    from filippine.cli.main import main
    from tests.studio import stand_in_scanner

    picture_reader.scan_and_draw = stand_in_scanner.scan_and_draw
    main()
