"""A board being drawn, flat and square, and what is to be drawn on it."""

import colorsys
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

import cv2
import numpy as np

from sources import Pixels

BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3), 16: (4, 4)}

# Of blue, green and red.
BRIGHTNESS = np.array([0.15, 0.55, 0.3])


@dataclass
class Position:
    """Each list is in reading order, with 0 for none."""

    size: int
    clues: list[int]
    entries: list[int]
    # Empty for the usual boxes.
    regions: list[int] = field(default_factory=list)
    cages: list[int] = field(default_factory=list)
    sums: list[int] = field(default_factory=list)
    is_x: bool = False
    # The kinds of other marks to draw.
    marks: list[str] = field(default_factory=list)

    def digits(self) -> list[int]:
        return [clue or entry for clue, entry in zip(self.clues, self.entries, strict=True)]

    def region_numbers(self) -> list[int]:
        size, (rows, columns) = self.size, BOXES[self.size]
        places = range(size * size)
        return self.regions or [at // size // rows * rows + at % size // columns for at in places]


def colour(hue: float, lightness: float, saturation: float) -> Pixels:
    return np.array(colorsys.hls_to_rgb(hue % 1, lightness, saturation)[::-1], np.float32) * 255


class Canvas:
    """A board with a margin of half a cell. Places and lengths are in cells."""

    def __init__(self, size: int, cell: int, paper: Pixels) -> None:
        self.size, self.cell, self.paper = size, cell, paper
        side = (size + 1) * cell
        self.pixels = np.empty((side, side, 3), np.uint8)
        cv2.rectangle(self.pixels, (0, 0), (side, side), paper.tolist(), cv2.FILLED)
        # What the networks are to see: each cell's symbol, how deep in a cage its outline ends,
        # the falling and rising lines through each cell, and where any other mark lies.
        self.symbols = [0] * (size * size)
        self.outline_depth = 0.0
        self.diagonals = np.zeros((size * size, 2), np.int8)
        self.marked = np.zeros((side, side), np.uint8)

    def point(self, x: float, y: float) -> tuple[int, int]:
        return round((x + 0.5) * self.cell), round((y + 0.5) * self.cell)

    def within(self, place: int, x: float = 0.5, y: float = 0.5) -> tuple[int, int]:
        return self.point(place % self.size + x, place // self.size + y)

    def frame(self, place: int, ink: Pixels, inset: float = 0, width: int = cv2.FILLED) -> None:
        first, last = (self.within(place, at, at) for at in (inset, 1 - inset))
        cv2.rectangle(self.pixels, first, last, ink.tolist(), width)

    def wash(self, place: int, ink: Pixels, opacity: float) -> None:
        (left, top), (right, bottom) = (self.within(place, at, at) for at in (0, 1))
        area = self.pixels[top:bottom, left:right]
        area[:] = area + (ink - area) * opacity

    def mottle(self, random: Random) -> None:
        """As if a picture or a texture lay behind what has been drawn."""
        noise, shape = np.random.default_rng(random.getrandbits(32)), self.pixels.shape[1::-1]
        clouds = np.zeros(self.pixels.shape, np.float32)
        for knots, most in ((2, 22), (random.randint(4, 14), 9), (self.size * 12, 3)):
            tints = noise.normal(size=(knots, knots, 1)) + 0.4 * noise.normal(
                size=(knots, knots, 3)
            )
            clouds += cv2.resize((tints * random.uniform(0, most)).astype(np.float32), shape)
        self.pixels[:] = np.clip(self.pixels + clouds, 0, 255)

    def glow(self, place: int, ink: Pixels) -> None:
        """A soft spot in the middle of the cell."""
        spot = cv2.getGaussianKernel(41, 8)
        self.stamp(
            (1.5 * spot @ spot.T / spot.max() ** 2).clip(0, 1), place, (0.5, 0.5), 0.8, ink, 0.6
        )

    def disc(self, place: int, ink: Pixels, width: int = cv2.FILLED) -> None:
        radius = round(self.cell * 0.45)
        cv2.circle(self.pixels, self.within(place), radius, ink.tolist(), width, cv2.LINE_AA)

    def lines(
        self,
        regions: list[int],
        inks: tuple[Pixels, Pixels],
        widths: tuple[float, float],
        framed: bool,
    ) -> None:
        """Each pair is for the lines between cells, then for those between regions."""
        size = self.size
        numbers = np.pad(np.reshape(regions, (size, size)), 1, constant_values=-1)
        start, end = self.point(0, size)
        thin, thick = (max(1, round(width * self.cell)) for width in widths)
        lines = range(size + 1) if framed else range(1, size)
        views = [(self.pixels, numbers), (self.pixels.swapaxes(0, 1), numbers.T)]
        for view, _ in views:
            for line in lines:
                view[self.point(line, 0)[0] - thin // 2 :][:thin, start : end + 1] = inks[0]
        for view, rows in views:
            for line in lines:
                for along in np.flatnonzero(rows[line, 1:-1] != rows[line + 1, 1:-1]):
                    x, y = (at - thick // 2 for at in self.point(along, line))
                    view[y : y + thick, x : x + self.cell + thick] = inks[1]

    def legible(self, ink: Pixels, place: int, least: float) -> Pixels:
        """Black or white in its place, if the ink is too like the cell in brightness."""
        (left, top), (right, bottom) = (self.within(place, at, at) for at in (0.2, 0.8))
        ground = float(np.median(self.pixels[top:bottom:4, left:right:4] @ BRIGHTNESS))
        if abs(ink @ BRIGHTNESS - ground) >= least:
            return ink
        return colour(0, 0.05 if ground > 120 else 0.97, 0)

    def stamp(
        self,
        mask: Pixels,
        place: int,
        at: tuple[float, float],
        height: float,
        ink: Pixels,
        opacity: float = 1,
    ) -> None:
        tall = max(3, round(height * self.cell))
        wide = min(max(1, round(tall * mask.shape[1] / mask.shape[0])), round(0.8 * self.cell))
        mask = cv2.resize(mask, (wide, tall), interpolation=cv2.INTER_AREA)[..., None] * opacity
        x, y = self.within(place, *at)
        area = self.pixels[y - tall // 2 :, x - wide // 2 :][:tall, :wide]
        area[:] = area + (ink - area) * mask

    def notes(
        self,
        place: int,
        glyph: Callable[[int], Pixels],
        layout: str,
        height: float,
        ink: Pixels,
        random: Random,
    ) -> None:
        """`inner` is a keypad that keeps clear of a cage's outline and sum."""
        many = [1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 9]
        count = random.choice(many) if layout in ("keypad", "inner") else random.randint(1, 4)
        if layout == "list":
            count = random.randint(2, 3 if height > 0.3 else 6)
        digits = sorted(random.sample(range(1, min(self.size, 9) + 1), min(count, self.size)))
        top = random.uniform(0.25, 0.7 if count < 4 else 0.4)
        for order, digit in enumerate(digits):
            across, down = (digit - 1) % 3, (digit - 1) // 3
            in_row = order % 3 - (min(len(digits), 3) - 1) / 2
            at = {
                "keypad": (0.21 + 0.29 * across, 0.21 + 0.29 * down),
                "inner": (0.28 + 0.22 * across, 0.4 + 0.19 * down),
                "corners": (0.2 + 0.6 * (order % 2), 0.22 + 0.56 * (order // 2)),
                "middle": (0.5 + (order - (len(digits) - 1) / 2) * height * 0.8, 0.5),
                "top": (0.18 + order * 0.21, 0.22),
                "list": (0.5 + in_row * min(height * 0.85, 0.31), top + order // 3 * 0.35),
            }[layout]
            self.stamp(glyph(digit), place, at, height, ink)
