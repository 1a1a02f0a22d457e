"""Labelled cells to learn from, cut by the reader's own code so that they are what it will see."""

import struct
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

import cv2
import numpy as np

import boards
import rules
import scenes
from canvas import Canvas, Position
from sources import Pixels, Sources, photos

# As examples/cells.rs writes them: the value of full ink, and each network's patches in turn.
STEPS = 80
SHAPES = {"digits": (32, 32, 1), "drawings": (48, 48, 2), "sums": (32, 32, 1)}
# The columns of a cell's labels. UNKNOWN is for what cannot be told, and teaches nothing.
SYMBOL, BY_HAND, SUM, DRAWN = 0, 1, 2, slice(3, 12)
UNKNOWN = -1


def cut(cutter: Path, pictures: Iterable[tuple[Pixels, Pixels]], flat: bool) -> dict[str, Pixels]:
    """The patches and labels of every cell of each picture in which a grid is found."""
    found: dict[str, list[Pixels]] = {name: [] for name in [*SHAPES, "labels"]}
    with subprocess.Popen([cutter], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        for pixels, labels in pictures:
            process.stdin.write(struct.pack("<3H", *pixels.shape[1::-1], flat))
            process.stdin.write(cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB).tobytes())
            process.stdin.flush()
            if any(process.stdout.read(4)):
                found["labels"].append(labels)
                for name, shape in SHAPES.items():
                    values = process.stdout.read(81 * int(np.prod(shape)))
                    found[name].append(np.frombuffer(values, np.int8).reshape(81, *shape))
    return {name: np.concatenate(parts) for name, parts in found.items()}


def random_position(is_paper: bool, random: Random) -> Position:
    """No puzzle: its digits and sums are any, and it has more sums than cages, to learn from."""
    kind = random.choices(["plain", "cages", "marks"], (12, 3, 2) if is_paper else (5, 9, 4))[0]
    shares = random.choice([(2, 7, 2), (2, 7, 2), (2, 7, 2), (5, 0, 4)]) if is_paper else (3, 3, 4)
    if kind != "plain":
        shares = random.choice([shares, shares, (1, 0, 9)])
    is_large = random.random() < (0.1 if is_paper else 0.45) and kind == "plain"
    symbols = [*range(1, 10), *(2 * [*range(10, 17)] + random.sample(range(17, 31), 3)) * is_large]
    kinds = random.choices(["clue", "entry", "empty"], shares, k=81)
    clues = [random.choice(symbols) * (it == "clue") for it in kinds]
    entries = [
        random.choice(symbols[:9] if is_paper else symbols) * (it == "entry") for it in kinds
    ]
    position = Position(9, clues, entries, is_x=random.random() < 0.08)
    if random.random() < 0.2:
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


def labels(position: Position, canvas: Canvas, is_paper: bool) -> Pixels:
    table = np.zeros((81, DRAWN.stop), np.int8)
    table[:, SYMBOL], table[:, SUM] = canvas.symbols, position.sums or 0
    table[:, BY_HAND] = is_paper * (np.array(position.entries) > 0)
    drawn = table[:, DRAWN]
    if canvas.has_outlines:
        cages = np.reshape(position.cages, (9, 9))
        around = np.pad(cages, 1)
        sides = [around[:-2, 1:-1], around[1:-1, 2:], around[2:, 1:-1], around[1:-1, :-2]]
        for side, beyond in enumerate(sides):
            drawn[:, side] = ((cages != beyond) & (cages > 0)).ravel()
        # Nothing shows that a cell deep in a cage is in one.
        drawn[:, 4] = np.where(drawn[:, :4].any(1), 1, UNKNOWN * (cages > 0).ravel())
    drawn[:, 5], drawn[:, 6:8] = table[:, SUM] > 0, canvas.diagonals
    for place in range(81 if position.marks else 0):
        (x, y), cell = canvas.within(place, 0, 0), canvas.cell
        near = canvas.marked[y - cell // 7 :, x - cell // 7 :][: cell * 9 // 7, : cell * 9 // 7]
        is_marked = canvas.marked[y : y + cell, x : x + cell].mean() > 0.012
        drawn[place, 8] = 1 if is_marked else UNKNOWN * near.any()
    return table


def drawn(sources: Sources, count: int, random: Random) -> Iterator[tuple[Pixels, Pixels]]:
    for _ in range(count):
        is_paper = random.random() < 0.45
        position = random_position(is_paper, random)
        has_sums = bool(position.sums)
        cell = random.randint(46, 72) if has_sums else random.randint(34, 52)
        canvas = (boards.on_paper if is_paper else boards.in_app)(position, cell, sources, random)
        pixels = canvas.pixels
        if is_paper or random.random() < 0.08:
            # Print survives a blur that handwriting would not, and sums survive least.
            worst = 0.018 if has_sums else 0.04 if any(position.entries) or position.marks else 0.07
            pixels = scenes.through_lens(pixels, cell * random.uniform(0.006, worst), random)
        if random.random() < (0.25 if is_paper else 0.55):
            least = 400 if has_sums else 220 if is_paper else 130
            side = random.randint(least, least + 200)
            pixels = cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA)
        if is_paper or random.random() < 0.5:
            quality = random.randint(55 if has_sums else 45 if is_paper else 20, 95)
            pixels = scenes.compressed(pixels, quality)
        yield pixels, labels(position, canvas, is_paper)


def photographed(folder: Path) -> Iterator[tuple[Pixels, Pixels]]:
    """Each photo as the camera left it, with its upright labels."""
    for photo in photos(folder, held_out=False):
        clues, digits = (
            np.array([int(figure) for figure in text.replace("/", "").replace(".", "0")])
            for text in (photo["clues"], photo.get("digits", photo["clues"]))
        )
        table = np.zeros((81, DRAWN.stop), np.int8)
        table[:, SYMBOL], table[:, BY_HAND] = digits, digits != clues
        yield cv2.imread(str(folder / photo["file"])), table
