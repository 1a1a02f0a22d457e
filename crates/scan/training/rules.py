"""Draws the rules of variants, each in the many ways in which programs and papers do."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random

import cv2
import numpy as np

import glyphs
from canvas import Canvas, Position, colour
from sources import Pixels

# Gives the colour that lies so far from the paper towards full ink, at a saturation and hue.
Shade = Callable[[float, float, float], Pixels]
MARKS = ["thermo", "line", "line", "arrow", "between", "dots", "letters", "circles", "shapes"]


def neighbours(place: int, size: int, diagonally: bool = False) -> list[int]:
    row, column = divmod(place, size)
    return [
        (row + down) * size + column + across
        for down in (-1, 0, 1)
        for across in (-1, 0, 1)
        if 0 <= row + down < size and 0 <= column + across < size
        if abs(down) + abs(across) in ((1, 2) if diagonally else (1,))
    ]


def random_parts(size: int, sizes: list[int], random: Random) -> list[int]:
    """Each cell's part, counted from 1."""
    parts = [0] * (size * size)
    for first in random.sample(range(size * size), size * size):
        cells = [] if parts[first] else [first]
        for _ in range(random.choice(sizes) if cells else 0):
            parts[cells[-1]] = first + 1
            free = [near for cell in cells for near in neighbours(cell, size) if not parts[near]]
            cells += random.sample(free, min(1, len(free)))
    return parts


def colour_parts(canvas: Canvas, parts: list[int], shade: Shade, random: Random) -> None:
    """No two neighbours are alike."""
    count, hue, strength = random.randint(5, 8), random.random(), random.uniform(0.07, 0.24)
    saturation = random.uniform(0.4, 1)
    palette = [
        shade(strength + random.uniform(0, 0.08), saturation, hue + index / count)
        for index in range(count)
    ]
    chosen: dict[int, int] = {}
    for place, part in enumerate(parts):
        if part and part not in chosen:
            cells = [cell for cell, other in enumerate(parts) if other == part]
            near = {chosen.get(parts[it]) for cell in cells for it in neighbours(cell, canvas.size)}
            chosen[part] = random.choice(sorted(set(range(count)) - near) or [0])
        if part:
            canvas.frame(place, palette[chosen[part]])


def cage_outlines(canvas: Canvas, cages: list[int], shade: Shade, random: Random) -> Pixels:
    """Gives the picture as it was before, which shows again behind the sums."""
    cell, before = canvas.cell, canvas.pixels.copy()
    start = canvas.point(0, 0)[0]
    numbers = np.unique([0, *cages], return_inverse=True)[1][1:].astype(np.uint8)
    ids = numbers.reshape(canvas.size, -1).repeat(cell, 0).repeat(cell, 1)
    ids = np.pad(ids, (start, cell - start))

    def square(reach: int) -> Pixels:
        return np.ones((2 * reach + 1,) * 2, np.uint8)

    inset = square(max(2, round(cell * random.uniform(0.05, 0.15))))
    inside = ((cv2.erode(ids, inset) == cv2.dilate(ids, inset)) & (ids > 0)).astype(np.uint8)
    if random.random() < 0.25:
        rounded = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (cell // 8 * 2 + 1,) * 2)
        inside = cv2.morphologyEx(inside, cv2.MORPH_OPEN, rounded)
    width = max(1, round(cell * random.uniform(0.008, 0.042)))
    y, x = np.nonzero(inside > cv2.erode(inside, square(width)))
    if random.random() < 0.8:
        period = max(2, round(cell * random.uniform(0.04, 0.22)))
        is_drawn = (x + y) % period < max(1, round(period * random.uniform(0.35, 0.7)))
        x, y = x[is_drawn], y[is_drawn]
    saturation, hue = random.choice([0, 0, 0.3, 0.8]), random.random()
    canvas.pixels[y, x] = shade(random.uniform(0.45, 1 - saturation / 2), saturation, hue)
    canvas.outline_depth = (len(inset) // 2 + width) / cell
    return before


def cage_sums(
    canvas: Canvas,
    sums: list[int],
    behind: Pixels | None,
    font: Callable[[], Path],
    shade: Shade,
    random: Random,
) -> None:
    uniform, saturation = random.uniform, random.choice([0, 0, 0.2, 0.8])
    ink = shade(uniform(0.6, 1 - saturation / 2), saturation, random.random())
    height = max(uniform(0.125, 0.23), 7.5 / canvas.cell)
    left, top, gap = uniform(0.05, 0.16), uniform(0.045, 0.16), random.randint(2, 9)
    # Some programs write a sum inside its outline, which it may touch.
    is_inside = behind is not None and random.random() < 0.25
    if is_inside:
        left, top = (canvas.outline_depth + uniform(0, 0.06) for _ in range(2))
        height = min(height, 0.4 - top)
    has_plate = behind is not None and random.random() < 0.12
    for place, total in enumerate(sums):
        if total:
            mask = glyphs.number(font(), total, gap)
            width = height * mask.shape[1] / mask.shape[0]
            x, y = canvas.within(place, max(left - 0.03, 0.045), max(top - 0.03, 0.045))
            right, bottom = canvas.within(place, left + width + 0.03, top + height + 0.03)
            if behind is not None and not is_inside:
                ground = canvas.paper if has_plate else behind[y:bottom, x:right]
                canvas.pixels[y:bottom, x:right] = ground
            at = (left + width / 2, top + height / 2)
            canvas.stamp(mask, place, at, height, canvas.legible(ink, place, 85))


def diagonals(canvas: Canvas, offsets: list[int], shade: Shade, random: Random) -> None:
    """Lines from corner to corner, so many cells aside from the long ones."""
    size, saturation = canvas.size, random.choice([0, 0.8, 0.8])
    ink = shade(random.uniform(0.25, 0.6), saturation, random.random()).tolist()
    width = max(1, round(canvas.cell * random.uniform(0.01, 0.06)))
    dashes = random.choice([0, 0, 0, 3, 6])
    for place in range(size * size):
        row, column = divmod(place, size)
        for which, aside in enumerate((column - row, size - 1 - column - row)):
            if aside in offsets:
                canvas.diagonals[place, which] = 1
                spans = [(at / dashes, (at + 0.55) / dashes) for at in range(dashes)] or [(0, 1)]
                for span in spans:
                    first, last = (canvas.within(place, at, abs(which - at)) for at in span)
                    cv2.line(canvas.pixels, first, last, ink, width, cv2.LINE_AA)


class Marks:
    """The rules that the reader notices and does not read."""

    def __init__(self, canvas: Canvas, font: Path, shade: Shade, random: Random) -> None:
        self.canvas, self.font, self.shade, self.random = canvas, font, shade, random
        self.grey = shade(random.uniform(0.14, 0.4), 0, 0)
        self.dark = shade(random.uniform(0.5, 1), 0, 0)

    def draw(self, kind: str) -> None:
        size, uniform = self.canvas.size, self.random.uniform
        style = uniform(0, 1)
        ink = self.shade(uniform(0.16, 0.5), uniform(0.4, 1), uniform(0, 1))
        for _ in range(self.random.randint(3, 6)):
            path = [self.random.randrange(size * size)]
            for _ in range(self.random.randint(2, 5)):
                near = neighbours(path[-1], size, self.random.random() < 0.4)
                free = [place for place in near if place not in path]
                path += self.random.sample(free, min(1, len(free)))
            getattr(self, kind)(path, style, ink)

    def stroke(self, points: list[tuple[int, int]], ink: Pixels, width: float) -> None:
        thickness, line = max(1, round(width * self.canvas.cell)), [np.array(points, np.int32)]
        cv2.polylines(self.canvas.pixels, line, False, ink.tolist(), thickness, cv2.LINE_AA)
        cv2.polylines(self.canvas.marked, line, False, 1, thickness + 1)

    def circle(self, at: tuple[int, int], radius: float, fill: Pixels, rim: Pixels) -> None:
        pixels, width = round(radius * self.canvas.cell), max(1, self.canvas.cell // 36)
        cv2.circle(self.canvas.pixels, at, pixels, fill.tolist(), cv2.FILLED, cv2.LINE_AA)
        cv2.circle(self.canvas.pixels, at, pixels, rim.tolist(), width, cv2.LINE_AA)
        cv2.circle(self.canvas.marked, at, pixels, 1, cv2.FILLED)

    def middles(self, path: list[int]) -> list[tuple[int, int]]:
        return [self.canvas.within(place) for place in path]

    def edges(self, path: list[int]) -> list[tuple[int, float, float]]:
        """The middles of the edges that the path crosses, each as a cell and a point of it."""
        size = self.canvas.size
        points = {1: (1.0, 0.5), size: (0.5, 1.0)}
        pairs = [(min(pair), abs(pair[0] - pair[1])) for pair in pairwise(path)]
        return [(place, *points[step]) for place, step in pairs if step in points]

    def thermo(self, path: list[int], style: float, ink: Pixels) -> None:
        ink = ink if style < 0.15 else self.grey
        self.stroke(self.middles(path), ink, 0.12 + 0.22 * style)
        self.circle(self.middles(path)[0], 0.3 + 0.12 * style, ink, ink)

    def line(self, path: list[int], style: float, ink: Pixels) -> None:
        self.stroke(
            self.middles(path), self.grey if 0.4 < style < 0.55 else ink, 0.05 + 0.28 * style
        )

    def arrow(self, path: list[int], style: float, ink: Pixels) -> None:
        ink, points = self.dark if style < 0.4 else self.grey, self.middles(path)
        tip = complex(*points[-1])
        back = (complex(*points[-2]) - tip) * 0.18
        head = [tip + back * (0.8 + 0.6j), tip, tip + back * (0.8 - 0.6j)]
        for line in (points, [(round(at.real), round(at.imag)) for at in head]):
            self.stroke(line, ink, 0.02 + 0.06 * style)
        self.circle(points[0], 0.36 + 0.07 * style, self.canvas.paper, ink)

    def between(self, path: list[int], style: float, ink: Pixels) -> None:
        self.stroke(self.middles(path), self.grey, 0.04 + 0.08 * style)
        for end in self.middles([path[0], path[-1]]):
            self.circle(end, 0.38, self.canvas.paper, self.dark)

    def dots(self, path: list[int], style: float, ink: Pixels) -> None:
        for place, x, y in self.edges(path):
            fill = self.random.choice([self.dark, self.canvas.paper])
            if style < 0.15:
                ends = [(x - side * (y - x > 0), y - side * (x - y > 0)) for side in (-0.3, 0.3)]
                self.stroke([self.canvas.within(place, *end) for end in ends], self.dark, 0.13)
            else:
                self.circle(self.canvas.within(place, x, y), 0.07 + 0.08 * style, fill, self.dark)

    def letters(self, path: list[int], style: float, ink: Pixels) -> None:
        paper = self.canvas.paper
        for place, x, y in self.edges(path):
            mask = glyphs.printed(self.font, self.random.choice("XV" if style < 0.6 else "V"))
            if style >= 0.6:
                # An inequality.
                mask = np.rot90(mask, self.random.choice([0, 2]) + (x > y)).copy()
            self.circle(self.canvas.within(place, x, y), 0.03 + style * 7 % 0.12, paper, paper)
            self.canvas.stamp(mask, place, (x, y), 0.18 + style * 3 % 0.12, self.dark)
            cv2.circle(
                self.canvas.marked, self.canvas.within(place, x, y), self.canvas.cell // 8, 1, -1
            )

    def circles(self, path: list[int], style: float, ink: Pixels) -> None:
        size = self.canvas.size
        for place in path[::3]:
            if place % size and place >= size:
                at = self.canvas.within(place, 0, 0)
                self.circle(at, 0.14 + 0.16 * style, self.canvas.paper, self.dark)
                if style > 0.3:
                    mask = glyphs.number(self.font, self.random.randint(1, 99), 6)
                    self.canvas.stamp(mask, place, (0, 0), 0.15, self.dark)

    def shapes(self, path: list[int], style: float, ink: Pixels) -> None:
        for place in path[::2]:
            if style < 0.2:
                self.circle(self.canvas.within(place), 0.4, self.canvas.paper, self.dark)
            elif self.random.random() < 0.5:
                self.circle(self.canvas.within(place), 0.28 + 0.12 * style, self.grey, self.grey)
            else:
                self.canvas.frame(place, self.grey, 0.1 + 0.1 * style)
                cv2.circle(
                    self.canvas.marked, self.canvas.within(place), self.canvas.cell // 3, 1, -1
                )


def colouring(position: Position, random: Random) -> str:
    """What the cells' colours show, if anything."""
    if position.cages and all(position.cages) and random.random() < 0.35:
        return "cages"
    if position.regions and random.random() < 0.3:
        return "regions"
    return "diagonals" if position.is_x and random.random() < 0.5 else ""


def under_the_lines(
    canvas: Canvas, position: Position, colouring: str, shade: Shade, random: Random
) -> None:
    size = position.size
    if colouring == "cages":
        colour_parts(canvas, position.cages, shade, random)
    if colouring == "regions":
        colour_parts(canvas, [region + 1 for region in position.regions], shade, random)
    if colouring == "diagonals":
        tint = shade(random.uniform(0.17, 0.3), random.choice([0, 0.6]), random.random())
        for row in range(size):
            canvas.frame(row * size + row, tint)
            canvas.frame(row * size + size - 1 - row, tint)
    elif position.is_x:
        diagonals(canvas, [0], shade, random)


def over_the_lines(
    canvas: Canvas,
    position: Position,
    colouring: str,
    font: Callable[[], Path],
    shade: Shade,
    random: Random,
) -> None:
    marks = Marks(canvas, font(), shade, random)
    for kind in position.marks:
        if kind == "argyle":
            diagonals(canvas, random.sample(range(-5, 6), 3), shade, random)
        else:
            marks.draw(kind)
    if position.cages:
        is_outlined = colouring != "cages" or random.random() < 0.3
        behind = cage_outlines(canvas, position.cages, shade, random) if is_outlined else None
        cage_sums(canvas, position.sums, behind, font, shade, random)


def on_white(strength: float, saturation: float, hue: float) -> Pixels:
    return colour(hue, 0.92 * (1 - strength), saturation)
