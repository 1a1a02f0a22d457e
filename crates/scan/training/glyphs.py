"""Digits as masks from 0 to 1: printed, from MNIST, and written by a simulated pen."""

from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from sources import Pixels, Sources

# The ways to write 10 to 16. The network has a score for each of the first two, and for 0.
ALPHABETS = ["numbers", "numbers", "ABCDEFG", "abcdefg", "ABCDEF0"]
LETTERS, ZERO, OTHER_LETTER = 17, 24, 25
# The ways to write each digit, with those of continental Europe, which MNIST nearly lacks.
# A point is two figures, across and down; a stroke curves through its points.
STROKES = {
    1: ["50 59", "14 42 60|60 59", "32 50|50 59", "22 50|50 59|29 79", "06 33 60|60 69"],
    2: ["12 40 72 55 19|19 48 89", "12 40 72 57 29 07 26 58 89", "10 70|70 19|19 89"],
    3: ["11 40 71 63 34|34 75 77 49 08", "10 70|70 34|34 75 77 49 08", "20 61 44|44 76 58 19"],
    4: ["40 06|06 86|63 69", "60 06|06 86|60 69", "10 14 35 74|70 69", "40 15 26 85|54 49"],
    5: ["20 14|14 43 75 68 39 08|20 80", "80 30 13 54 76 58 18", "20 24|24 64 77 49 18|21 80"],
    6: ["60 22 06 29 68 75 44 16", "50 23 17 49 77 55 27", "71 40 13 17 49 77 54 15"],
    7: ["00 80|80 39", "00 70|70 39|15 85", "12 10|10 70|70 49|25 84", "01 41 70|70 54 49|24 84"],
    8: ["71 40 11 34 77 49 17 44 71", "40 12 44 72 40|44 17 49 77 44", "60 21 44 67 39 17 44 80"],
    9: ["71 40 12 34 72|70 69", "71 40 12 34 72|71 76 59 18", "61 30 02 24 62|60 66 49 29 07"],
}


@cache
def face(font: Path) -> tuple[ImageFont.FreeTypeFont, int, int]:
    """With the top and bottom of its digits together, so that old-style ones keep their places."""
    loaded = ImageFont.truetype(font, 64, layout_engine=ImageFont.Layout.BASIC)
    _, top, _, bottom = map(int, loaded.getbbox("0123456789"))
    return loaded, top, bottom


@cache
def printed(font: Path, symbol: str) -> Pixels:
    loaded, top, bottom = face(font)
    left, above, right, below = map(int, loaded.getbbox(symbol))
    top, bottom = min(top, above), max(bottom, below)
    image = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(image).text((-left, -top), symbol, 255, loaded)
    return np.asarray(image, np.float32) / 255


def number(font: Path, value: int, gap: int) -> Pixels:
    first, *rest = (printed(font, figure) for figure in str(value))
    space = np.zeros((len(first), gap // 2), np.float32)
    return np.hstack([first, *(part for mask in rest for part in (space, mask[: len(first)]))])


def symbol(font: Path, digit: int, alphabet: str) -> tuple[Pixels, int]:
    """Its mask and its score. Past 16 come letters that are no digit."""
    if digit > 16:
        return printed(font, "HJKLMNPRSTUWXY"[digit % 14]), OTHER_LETTER
    if digit < 10 or alphabet == "numbers":
        return number(font, digit, 4), digit
    letter = alphabet[digit - 10]
    return printed(font, letter), ZERO if letter == "0" else LETTERS + digit - 10


def written(digit: int, sources: Sources, random: Random, only_mnist: bool) -> Pixels:
    source = 0 if only_mnist else random.random()
    if source < 0.6:
        return from_mnist(digit, sources, random)
    if source < 0.92:
        return by_pen(digit, random)
    return slanted(printed(random.choice(random.choice(sources.written)), str(digit)), random)


def from_mnist(digit: int, sources: Sources, random: Random) -> Pixels:
    small = sources.mnist[digit][random.randrange(len(sources.mnist[digit]))]
    large = cv2.resize(small, (84, 84), interpolation=cv2.INTER_CUBIC)
    if random.random() < 0.5:
        # MNIST's strokes are thicker than a ballpoint's: keep their middles.
        depth = cv2.distanceTransform((large > 90).astype(np.uint8), cv2.DIST_L2, 3)
        deepest = cv2.dilate(depth, np.ones((7, 7), np.uint8))
        large = (np.clip(depth - deepest + random.uniform(1.8, 3), 0, 1) * (depth > 0)) * 255
    return cropped(large.astype(np.float32) / 255)


def by_pen(digit: int, random: Random) -> Pixels:
    canvas = np.zeros((110, 110), np.uint8)
    width, thickness = random.uniform(3.6, 6.5), random.randint(2, 7)
    places: dict[str, tuple[float, float]] = {}
    for stroke in random.choice(STROKES[digit]).split("|"):
        for point in stroke.split():
            x, y = (int(figure) + random.gauss(0, 0.42) for figure in point)
            places.setdefault(point, (25 + x * width, 20 + y * 7))
        points = np.array([places[point] for point in stroke.split()], np.float32)
        curve = cv2.resize(points, (2, len(points) * 8), interpolation=cv2.INTER_CUBIC)
        pressure = random.randint(190, 255)
        cv2.polylines(canvas, [curve.astype(np.int32)], False, pressure, thickness, cv2.LINE_AA)
    return slanted(canvas.astype(np.float32) / 255, random)


def slanted(mask: Pixels, random: Random) -> Pixels:
    height, width = mask.shape
    lean = np.array([[1, random.uniform(-0.35, 0.15), 45], [random.gauss(0, 0.08), 1, 20]])
    return cropped(cv2.warpAffine(mask, lean, (width + 90, height + 40)))


def cropped(mask: Pixels) -> Pixels:
    left, top, width, height = cv2.boundingRect((mask > 0.2).astype(np.uint8))
    return mask[top : top + height, left : left + width]
