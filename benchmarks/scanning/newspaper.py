"""Print a puzzle as some newspaper might. This shares nothing with Filippine's own sheets."""

import random
from collections.abc import Iterator

from PIL import Image, ImageDraw

from benchmarks.scanning.puzzles import LANGUAGES, invent, sentence
from benchmarks.scanning.typefaces import Typefaces, font
from filippine_models.puzzle import Cell, Row

LAYOUTS = ("below", "below", "column", "left", "right", "paragraph")
_TINTS = (
    (205, 205, 205),
    (228, 228, 228),
    (170, 170, 170),
    (255, 236, 130),
    (190, 220, 245),
    (250, 200, 200),
)
_WIDTH, _HEIGHT, _MARGIN = 2600, 3500, 110
_INK = (28, 27, 30)


class Newspaper:
    def __init__(self, seed: int, typefaces: Typefaces) -> None:
        self._rng = rng = random.Random(seed)
        self.layout = LAYOUTS[seed // 2 % len(LAYOUTS)]
        longest_clue = 4 if self.layout in ("left", "right") else rng.choice([4, 9])
        self.puzzle = invent(rng, rng.choice(LANGUAGES), longest_clue)
        self._regular, self._bold = rng.choice(typefaces.printed)
        self._hand = rng.choice(typefaces.written)
        self._side = rng.randint(70, 86)
        self._type = font(self._regular, self._side * rng.uniform(0.38, 0.46))
        self._leading = self._type.size * rng.uniform(1.15, 1.4)
        self._line = rng.choice([2, 2, 3, 4])
        self._marking = rng.choice(["tint", "tint", "outline", "both"])
        self._tint = rng.choice(_TINTS)
        self._corner = rng.choice(["lt", "lt", "rt", "lb", "rb"])
        self._digits = font(
            rng.choice([self._regular, self._regular, self._bold]), self._side * rng.uniform(0.24, 0.36)
        )
        self._label = rng.choice(["{}", "{}.", "{})"])
        self._has_lengths = rng.random() < 0.5
        self.has_bar = rng.random() < 0.5
        self.has_pencil = rng.random() < 0.35
        self._image = Image.new("RGB", (_WIDTH + 900, _HEIGHT + 900), "white")
        self._draw = ImageDraw.Draw(self._image)

    def print(self) -> Image.Image:
        rng, rows, side = self._rng, self.puzzle.rows, self._side
        has_articles = rng.random() < 0.6
        left = top = float(_MARGIN)
        if has_articles:
            top = self._article(left, top, 1500, 3) + 60
        self._draw.text(
            (left, top), rng.choice(["Filippine", "Puzzel 12", "Tajenka"]), _INK, font(self._bold, side)
        )
        top += 1.9 * side
        first = min(row.indent for row in rows)
        width = (max(row.indent + len(row.cells) for row in rows) - first) * side
        clue_width = max(self._type.getlength(f"00. {self._clue(row)}") for row in rows) + side / 2
        grid_left = left + (clue_width if self.layout == "left" else side)
        self._grid(grid_left - first * side, top, grid_left if rng.random() < 0.5 else None)
        right, bottom = grid_left + width, top + len(rows) * side
        if self.has_bar:
            bottom = self._bar(left, bottom + rng.uniform(0.7, 1.3) * side)
            right = max(right, left + (len(rows) + 2) * side) if self.layout != "right" else right
        right, bottom = self._clues(left, top, right, bottom, clue_width)
        if has_articles:
            bottom = self._article(left, bottom + 90, right - left, 3)
            self._article(right + 80, _MARGIN, 520, int((bottom - _MARGIN) / self._leading))
            right += 600
        return self._image.crop((0, 0, max(right, 1500) + _MARGIN, bottom + _MARGIN))

    def _clues(
        self, left: float, top: float, right: float, bottom: float, width: float
    ) -> tuple[float, float]:
        """Gives the right and the bottom of all that is printed."""
        rows, side = self.puzzle.rows, self._side
        if self.layout in ("left", "right"):
            x = left if self.layout == "left" else right + side / 2
            is_numbered = self.layout == "left" or self._rng.random() < 0.5
            for at, row in enumerate(rows):
                text = f"{self._label.format(at + 1)} " * is_numbered + self._clue(row)
                self._draw.text((x, top + (at + 0.5) * side), text, _INK, self._type, "lm")
            return max(right, x + width), bottom
        if self.layout == "column":
            return right + 830, max(bottom, self._list(right + 70, top, 760, 1))
        right = max(right, 1500)
        if self.layout == "below":
            return right, self._list(left, bottom + side, right - left, self._rng.randint(2, 3))
        text = "; ".join(f"{self._label.format(at)} {self._clue(row)}" for at, row in enumerate(rows, 1))
        return right, self._set(list(self._wrap(text, right - left)), left, bottom + side)

    def _clue(self, row: Row) -> str:
        lengths = [
            end - start for start, end in zip([0, *row.breaks], [*row.breaks, len(row.cells)], strict=True)
        ]
        return f"{row.clue} ({','.join(map(str, lengths))})" if self._has_lengths else row.clue or ""

    def _list(self, left: float, top: float, width: float, columns: int) -> float:
        hang, pitch = 1.9 * self._type.size, width / columns
        lines = [
            (self._label.format(number) if at == 0 else "", line)
            for number, row in enumerate(self.puzzle.rows, 1)
            for at, line in enumerate(self._wrap(self._clue(row), pitch - hang - 45))
        ]
        each = -(-len(lines) // columns)
        labels = font(self._rng.choice([self._regular, self._bold]), self._type.size)
        for at, (label, line) in enumerate(lines):
            x, y = left + at // each * pitch + hang, top + (at % each + 1) * self._leading
            self._draw.text((x - 0.45 * self._type.size, y), label, _INK, labels, "rs")
            self._draw.text((x, y), line, _INK, self._type, "ls")
        return top + (each + 0.5) * self._leading

    def _wrap(self, text: str, width: float) -> Iterator[str]:
        line = ""
        for word in text.split():
            if self._type.getlength(f"{line} {word}") <= width or not line:
                line = f"{line} {word}".strip()
            elif len(word) > 6 and word.isalpha() and self._type.getlength(f"{line} {word[:4]}-") <= width:
                yield f"{line} {word[:4]}-"
                line = word[4:]
            else:
                yield line
                line = word
        yield line

    def _set(self, lines: list[str], left: float, top: float) -> float:
        for at, line in enumerate(lines):
            self._draw.text((left, top + at * self._leading), line, _INK, self._type)
        return top + len(lines) * self._leading

    def _article(self, left: float, top: float, width: float, lines: int) -> float:
        text = ". ".join(sentence(self._rng, self.puzzle.lang, 9) for _ in range(lines * 3))
        return self._set(list(self._wrap(text, width))[:lines], left, top)

    def _grid(self, left: float, top: float, labels_at: float | None) -> None:
        side, rows = self._side, self.puzzle.rows
        boxes = [
            (left + (row.indent + c) * side, top + r * side, cell, c in row.breaks)
            for r, row in enumerate(rows)
            for c, cell in enumerate(row.cells)
        ]
        for x, y, cell, _ in boxes:
            self._box(x, y, cell)
        heavy = self._line * 2 + 2
        for x, y, cell, starts_word in boxes:
            if cell.marked and self._marking != "tint":
                self._frame(x, y, heavy)
            if starts_word:
                self._draw.line(
                    (x, y, x, y + side),
                    _INK,
                    heavy if self._marking == "tint" else heavy + 2 * self._line + 1,
                )
        for r, row in enumerate(rows):
            x, y = left + row.indent * side, top + r * side
            if self.layout != "left":
                self._draw.text(
                    ((labels_at or x) - side / 4, y + side / 2), str(r + 1), _INK, self._type, "rm"
                )
            if self.has_pencil and self._rng.random() < 0.4:
                for c, letter in enumerate(self.puzzle.answers[r]):
                    if not row.cells[c].given:
                        self._pencil(x + c * side, y, letter)

    def _frame(self, x: float, y: float, width: int) -> None:
        low, high = width // 2, self._side + (width - 1) // 2
        self._draw.rectangle((x - low, y - low, x + high, y + high), outline=_INK, width=width)

    def _box(self, x: float, y: float, cell: Cell) -> None:
        side = self._side
        if cell.marked and self._marking != "outline":
            self._draw.rectangle((x, y, x + side, y + side), self._tint)
        self._frame(x, y, self._line)
        if cell.number:
            inset = 0.07 * side + self._line
            across = x + inset if self._corner[0] == "l" else x + side - inset
            down = y + inset + 0.72 * self._digits.size if self._corner[1] == "t" else y + side - inset
            self._draw.text((across, down), str(cell.number), _INK, self._digits, self._corner[0] + "s")
        if cell.given:
            baseline = y + side * (0.82 if self._corner[1] == "t" else 0.6)
            self._draw.text(
                (x + side / 2, baseline), cell.given.upper(), _INK, font(self._bold, side / 2), "ms"
            )

    def _pencil(self, x: float, y: float, letter: str) -> None:
        rng, side = self._rng, self._side
        mask, hand = Image.new("L", (side, side)), font(self._hand, round(side * rng.uniform(0.55, 0.8)))
        middle = (side * rng.uniform(0.42, 0.58), side * rng.uniform(0.45, 0.6))
        ImageDraw.Draw(mask).text(middle, letter.upper(), rng.randint(95, 165), hand, "mm")
        self._image.paste(
            (40, 40, 48), (round(x), round(y)), mask.rotate(rng.uniform(-12, 12), Image.Resampling.BICUBIC)
        )

    def _bar(self, left: float, top: float) -> float:
        space = self._rng.uniform(0.5, 1)
        for length in self.puzzle.phrase:
            for at in range(length):
                self._frame(left + at * self._side, top, self._line)
            left += (length + space) * self._side
        return top + self._side
