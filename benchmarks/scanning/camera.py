"""What a scanner or a phone makes of a printed page."""

import io
import math
import random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

_ORIENTATION = 0x0112
_MESH = 20


def scanned(page: Image.Image, rng: random.Random) -> bytes:
    """At some 150 to 250 dots an inch, a little askew, and sometimes in grey or upside down."""
    page = page.rotate(
        rng.uniform(-2.5, 2.5) + rng.choice([0, 0, 0, 180]), Image.Resampling.BICUBIC, True, fillcolor="white"
    )
    scale = rng.uniform(0.65, 1)
    pixels = cv2.resize(np.asarray(page), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    image = _developed(pixels * np.float32(rng.uniform(0.88, 1)), rng, blur=rng.uniform(0.4, 0.8))
    return _jpeg(image.convert("L") if rng.random() < 0.3 else image, rng, Image.Exif())


def photographed(page: Image.Image, rng: random.Random) -> bytes:
    """Twelve megapixels of a curved page on a table, in perspective and uneven light, held any way up."""
    width, height = (3000, 4000) if page.height > page.width else (4000, 3000)
    scale = min(width / page.width, height / page.height) * rng.uniform(0.68, 0.86)
    angle = math.radians(rng.uniform(-9, 9))
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * page.size
    jitter = np.array([[rng.uniform(-0.06, 0.06) for _ in "xy"] for _ in range(4)]) * page.size
    seen = (corners + jitter - corners.mean(axis=0)) @ turn * scale + [width / 2, height / 2]
    to_page = cv2.getPerspectiveTransform(seen.astype(np.float32), corners.astype(np.float32))
    mesh = (np.stack(np.meshgrid(range(width // _MESH), range(height // _MESH)), axis=2) + 0.5) * _MESH
    places = cv2.perspectiveTransform(mesh, to_page)
    across, down = places[..., 0] / page.width, places[..., 1] / page.height
    curl, phase = rng.uniform(0, 0.018) * page.width, rng.uniform(0, 2 * math.pi)
    places[..., 1] += curl * np.sin(rng.uniform(3, 6) * across + phase) * (0.5 + down)
    places[..., 0] += curl / 2 * np.cos(4 * across + phase)
    fine = cv2.resize(places.astype(np.float32), (width, height))
    pixels = cv2.remap(np.asarray(page), fine, None, cv2.INTER_LINEAR, borderValue=(120, 90, 60))
    paper = np.array([rng.uniform(0.85, 0.97), rng.uniform(0.83, 0.92), rng.uniform(0.72, 0.9)])
    light = cv2.resize((_light(across, down, rng)[..., None] * paper).astype(np.float32), (width, height))
    image = _developed(pixels * light, rng, blur=rng.uniform(0.7, 1.9))
    exif, quarters = Image.Exif(), rng.choice([0, 0, 1, 2, 3])
    if rng.random() < 0.5:
        exif[_ORIENTATION] = (1, 6, 3, 8)[quarters]
    return _jpeg(image.rotate(90 * quarters, expand=True), rng, exif)


def _light(across: NDArray[Any], down: NDArray[Any], rng: random.Random) -> NDArray[Any]:
    """It falls off to one side, and the phone casts a shadow."""
    way = rng.uniform(0, 2 * math.pi)
    beyond_edge = (across - rng.random()) * math.cos(way) + (down - rng.random()) * math.sin(way)
    shadow = rng.choice([0, 0.25, 0.45]) * (1 + np.tanh(beyond_edge / rng.uniform(0.008, 0.06))) / 2
    return (1 - rng.uniform(0, 0.3) * np.clip(across, 0, 1)) * (1 - shadow)


def _developed(pixels: NDArray[Any], rng: random.Random, blur: float) -> Image.Image:
    grain = np.random.default_rng(rng.getrandbits(32)).standard_normal((*pixels.shape[:2], 1), np.float32)
    noisy = cv2.GaussianBlur(pixels, (0, 0), blur) + grain * rng.uniform(1.5, 5)
    return Image.fromarray(noisy.clip(0, 255).astype(np.uint8))


def _jpeg(image: Image.Image, rng: random.Random, exif: Image.Exif) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=rng.randint(60, 92), exif=exif)
    return file.getvalue()
