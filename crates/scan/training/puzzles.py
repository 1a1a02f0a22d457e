"""Real puzzles to measure with. Simon Tatham's Solo makes them, and our command unpacks them."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from canvas import Position

SOLO = "/usr/games/sgt-solo"
FIGURES = ".123456789ABCDEFG"
# Solo's parameters for each kind. With an "a" the clues are not symmetric, which is harder to read.
KINDS = {
    "classic": ["3x3db", "3x3adb"] * 4 + ["2x3db"],
    "killer": ["3x3k"] * 9 + ["2x3k"],
    "jigsaw": ["9jdb", "9jadb"] * 4 + ["6jdb"],
    "x": ["3x3xdb"],
    "16x16": ["4x4db"],
}


@dataclass
class Game:
    """A half-played puzzle, with wrong entries in the `planted` places."""

    solo_id: str
    puzzle: dict[str, Any]
    position: Position
    planted: list[int]

    def record(self, group: str, file: str) -> dict[str, object]:
        size, clues, digits = self.position.size, self.position.clues, self.position.digits()
        texts = {"clues": text(size, clues), "digits": text(size, digits)}
        return {"set": group, "file": file, **texts, "planted": self.planted, "puzzle": self.puzzle}


def text(size: int, digits: list[int]) -> str:
    line = "".join(FIGURES[digit] for digit in digits)
    return "/".join(line[start : start + size] for start in range(0, len(line), size))


def output(*command: str | Path, given: str = "") -> list[str]:
    done = subprocess.run(command, input=given, text=True, check=True, stdout=subprocess.PIPE)
    return done.stdout.splitlines()


def games(kind: str, count: int, command: Path, random: Random) -> list[Game]:
    recipes = [f"{random.choice(KINDS[kind])}#{random.getrandbits(30)}" for _ in range(count)]
    ids = [output(SOLO, "--generate", "1", recipe)[0] for recipe in recipes]
    made = []
    for solo_id in ids:
        puzzle = json.loads(output(command, "convert", "--to", "fpuzzles", given=solo_id)[0])
        solution = json.loads(output(command, "check", "--json", given=solo_id)[0])["solution"]
        position = position_of(puzzle)
        digits = [FIGURES.index(figure) for figure in solution.replace("/", "")]
        made.append(Game(solo_id, puzzle, position, play(position, digits, random)))
    return made


def position_of(puzzle: dict[str, Any]) -> Position:
    size, cells = puzzle["size"], [cell for row in puzzle["grid"] for cell in row]
    position = Position(size, [cell.get("value", 0) for cell in cells], [0] * len(cells))
    position.is_x = "diagonal+" in puzzle
    if any("region" in cell for cell in cells):
        boxes = position.region_numbers()
        position.regions = [cell.get("region", box) for cell, box in zip(cells, boxes, strict=True)]
    for number, cage in enumerate(puzzle.get("killercage", []), start=1):
        if number == 1:
            position.cages, position.sums = [0] * len(cells), [0] * len(cells)
        names = [name[1:].split("C") for name in cage["cells"]]
        places = [(int(row) - 1) * size + int(column) - 1 for row, column in names]
        position.sums[min(places)] = int(cage["value"])
        for place in places:
            position.cages[place] = number
    return position


def play(position: Position, solution: list[int], random: Random) -> list[int]:
    """Fills in some of it, and gives the places of the wrong entries among them."""
    played = random.choice([0, 0.3, 0.5, 0.8, 1])
    position.entries = [
        digit * (not clue and random.random() < played)
        for clue, digit in zip(position.clues, solution, strict=True)
    ]
    filled = [place for place, digit in enumerate(position.entries) if digit]
    planted = random.sample(filled, min(len(filled), random.choice([0, 1, 2])))
    for place in planted:
        others = set(range(1, position.size + 1)) - {solution[place]}
        position.entries[place] = random.choice(sorted(others))
    return planted
