"""Labelled cells to learn from, cut by the reader's own code so that they are what it will see."""

import struct
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

import apps
import papers
import rules
import scenes
from canvas import Canvas, Position
from sources import Pixels, Sources, photos

# What each network is shown of a cell, in the order in which examples/cells.rs writes them.
SHAPES = {"digits": (32, 32, 1), "drawings": (48, 48, 2), "sums": (32, 32, 1), "roles": (25,)}
# Patches are kept as bytes, in which this is full ink.
STEPS = 80
# The columns of a cell's labels. UNKNOWN is for what cannot be told, and teaches nothing.
SYMBOL, BY_HAND, ENTRY, SUM, DRAWN = 0, 1, 2, 3, slice(4, 17)
UNKNOWN = -1


class Shown(NamedTuple):
    pixels: Pixels
    labels: Pixels
    is_caged: bool = False
    is_marked: bool = False


def cut(cutter: Path, pictures: Iterable[Shown], flat: bool, names: list[str]) -> dict[str, Pixels]:
    """The named inputs and the labels of every cell of each picture in which a grid is found."""
    found: dict[str, list[Pixels]] = {name: [] for name in [*names, "labels"]}
    with subprocess.Popen([cutter], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        for pixels, labels, *flags in pictures:
            process.stdin.write(struct.pack("<5H", *pixels.shape[1::-1], flat, *flags))
            process.stdin.write(cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB).tobytes())
            process.stdin.flush()
            if any(process.stdout.read(4)):
                found["labels"].append(labels)
                for name, shape in SHAPES.items():
                    values = process.stdout.read(4 * 81 * int(np.prod(shape)))
                    cells = np.frombuffer(values, np.float32).reshape(81, *shape)
                    if name in names:
                        found[name].append(cells if name == "roles" else as_bytes(cells))
    return {name: np.concatenate(parts) for name, parts in found.items()}


def as_bytes(patches: Pixels) -> Pixels:
    return np.asarray(patches * STEPS, np.int8)


def shares(kind: str, is_paper: bool, random: Random) -> tuple[float, float]:
    """That of the cells with a clue, and that of the others with an entry."""
    uniform = random.uniform
    played = random.choice([0, 0, uniform(0, 0.1), *(random.random() for _ in range(4)), 1])
    usual = uniform(0.2, 0.5)
    if is_paper:
        played = random.choice([0, 0.8, 0.8]) if kind == "plain" else played
    if kind == "plain":
        return usual if played or random.random() < 0.8 else uniform(0.5, 1.2), played
    none = [0, 0, 0] if kind == "cages" else [0] * (random.random() < 0.4)
    return random.choice([*none, usual, uniform(0.02, 0.2), uniform(0.02, 0.4)]), played


def random_position(kind: str, is_paper: bool, random: Random) -> Position:
    """No puzzle: its digits and sums are any, and it has more sums than cages, to learn from."""
    is_large = random.random() < (0.1 if is_paper else 0.3) and kind == "plain"
    symbols = [*range(1, 10), *(2 * [*range(10, 17)] + random.sample(range(17, 31), 3)) * is_large]
    given, played = shares(kind, is_paper, random)
    clues = [random.choice(symbols) * (random.random() < given) for _ in range(81)]
    written = symbols[:9] if is_paper else symbols
    entries = [random.choice(written) * (not clue and random.random() < played) for clue in clues]
    position = Position(9, clues, entries, is_x=random.random() < 0.08)
    if random.random() < 0.25:
        position.regions = rules.random_parts(9, [12], random)
    if kind == "cages":
        position.cages = rules.random_parts(9, [1, 2, 2, 3, 3, 3, 4, 4, 5, 7, 9], random)
        if random.random() < 0.25:
            position.cages = [cage * (cage % 2) for cage in position.cages]
        share, totals = random.choice([0.4, 0.85, 0.85]), [*range(1, 46), *range(3, 20)]
        is_drawn = [cage > 0 and random.random() < share for cage in position.cages]
        position.sums = [random.choice(totals) * drawn for drawn in is_drawn]
    if kind == "marks" or (kind == "cages" and random.random() < 0.12):
        position.marks = random.sample([*rules.MARKS, "dots", "letters", "argyle", "argyle"], 2)
    return position


def walls(parts: list[int]) -> Pixels:
    """For each cell, whether its part ends at its top, right, bottom and left."""
    grid = np.reshape(parts, (9, 9))
    around = np.pad(grid, 1, constant_values=-1)
    sides = [around[:-2, 1:-1], around[1:-1, 2:], around[2:, 1:-1], around[1:-1, :-2]]
    return np.stack([(grid != beyond).ravel() for beyond in sides], 1)


def labels(position: Position, canvas: Canvas, is_paper: bool) -> Pixels:
    table = np.zeros((81, DRAWN.stop), np.int8)
    table[:, SYMBOL], table[:, SUM] = canvas.symbols, position.sums or 0
    table[:, ENTRY] = np.array(position.entries) > 0
    # Some apps imitate a hand.
    table[:, BY_HAND] = table[:, ENTRY] * (1 if is_paper else UNKNOWN)
    drawn = table[:, DRAWN]
    drawn[:, 9:] = np.where(walls([0] * 81), UNKNOWN, walls(position.region_numbers()))
    if canvas.outline_depth:
        is_caged = np.array(position.cages) > 0
        drawn[:, :4] = walls(position.cages) & is_caged[:, None]
        # Nothing shows that a cell deep in a cage is in one.
        drawn[:, 4] = np.where(drawn[:, :4].any(1), 1, UNKNOWN * is_caged)
    drawn[:, 5], drawn[:, 6:8] = table[:, SUM] > 0, canvas.diagonals
    for place in range(81 if position.marks else 0):
        (x, y), cell = canvas.within(place, 0, 0), canvas.cell
        near = canvas.marked[y - cell // 7 :, x - cell // 7 :][: cell * 9 // 7, : cell * 9 // 7]
        is_marked = canvas.marked[y : y + cell, x : x + cell].mean() > 0.012
        drawn[place, 8] = 1 if is_marked else UNKNOWN * near.any()
    return table


def drawn(sources: Sources, count: int, are_games: bool, random: Random) -> Iterator[Shown]:
    """Games are mostly classics, and all in apps. Other boards are mostly there for their rules."""
    for _ in range(count):
        is_paper = not are_games and random.random() < 0.45
        weights = (14, 3, 2) if are_games else (11, 5, 2) if is_paper else (2, 12, 4)
        kind = random.choices(["plain", "cages", "marks"], weights)[0]
        position = random_position(kind, is_paper, random)
        has_sums = bool(position.sums)
        cell = random.randint(46, 76) if has_sums else random.randint(34, 64)
        canvas = (papers.on_paper if is_paper else apps.in_app)(position, cell, sources, random)
        pixels = canvas.pixels
        if is_paper or random.random() < 0.08:
            # Print survives a blur that handwriting would not, and sums survive least.
            worst = 0.018 if has_sums else 0.04 if any(position.entries) or position.marks else 0.07
            pixels = scenes.through_lens(pixels, cell * random.uniform(0.006, worst), random)
        if random.random() < (0.25 if is_paper else 0.45):
            least = 400 if has_sums else 220 if is_paper else 130
            side = random.randint(least, least + 200)
            pixels = cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA)
        if is_paper or random.random() < 0.5:
            quality = random.randint(55 if has_sums else 45 if is_paper else 20, 95)
            pixels = scenes.compressed(pixels, quality)
        yield Shown(pixels, labels(position, canvas, is_paper), has_sums, bool(position.marks))


def photographed(folder: Path) -> Iterator[Shown]:
    """Each photo as the camera left it, with its upright labels."""
    for photo in photos(folder, held_out=False):
        clues, digits = (
            np.array([int(figure) for figure in text.replace("/", "").replace(".", "0")])
            for text in (photo["clues"], photo.get("digits", photo["clues"]))
        )
        table = np.zeros((81, DRAWN.stop), np.int8)
        table[:, SYMBOL], table[:, BY_HAND] = digits, digits != clues
        table[:, ENTRY], table[:, DRAWN][:, 9:] = table[:, BY_HAND], UNKNOWN
        yield Shown(cv2.imread(str(folder / photo["file"])), table)
