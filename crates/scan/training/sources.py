"""What the network learns from, and what is held out to measure it."""

import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[Any]

# Faces that are ornaments, or too thin to survive being shown.
UNREADABLE = ("D050000L", "Symbols", "Z003", "Hairline", "Thin", "_K", "_I.", "Oblique")


@dataclass(frozen=True)
class Sources:
    """The fonts, by family, and MNIST's digits, by value, of one side of the split."""

    printed: list[list[Path]]
    written: list[list[Path]]
    mnist: dict[int, Pixels]
    is_for_training: bool

    @staticmethod
    def load(folder: Path, held_out: bool) -> "Sources":
        families: dict[str, list[list[Path]]] = {}
        for line in Path(__file__).with_name("fonts.tsv").read_text().splitlines()[1:]:
            package, use, weight, _ = line.split("\t")
            files = sorted((folder / "fonts" / package).rglob("*.[ot]tf"))
            faces = [file for file in files if not any(w in file.name for w in UNREADABLE)]
            upright = [face for face in faces if "ital" not in face.name.lower()]
            families.setdefault(use, []).extend([faces + upright * 4] * int(weight))
        part = folder / "mnist" / "data" / ("t10k" if held_out else "train")
        images = np.fromfile(f"{part}-images-idx3-ubyte", np.uint8, offset=16)
        labels = np.fromfile(f"{part}-labels-idx1-ubyte", np.uint8, offset=8)
        mnist = {digit: images.reshape(-1, 28, 28)[labels == digit] for digit in range(1, 10)}
        printed = families["held out" if held_out else "print"]
        return Sources(printed, families["hand"], mnist, not held_out)

    def font(self, random: Random) -> Path:
        return random.choice(random.choice(self.printed))

    def bold_and_regular(self, random: Random) -> tuple[Path, Path]:
        """Two faces of one family."""
        while True:
            font = self.font(random)
            family = font.stem.split("-")[0]
            bold = font.with_stem(f"{family}-{random.choice(['Bold', 'Bold', 'SemiBold'])}")
            regular = font.with_stem(f"{family}-{random.choice(['Regular', 'Regular', 'Light'])}")
            if bold.exists() and regular.exists():
                return bold, regular

    def sum_fonts(self, font: Path, random: Random) -> Callable[[], Path]:
        """Training wants as many faces as it can get; a real puzzle has one."""
        return lambda: self.font(random) if self.is_for_training else font


@cache
def photos(folder: Path, held_out: bool) -> list[dict[str, str]]:
    """Held out: every photo of a quarter of the puzzles, and those filled in by pen."""

    def is_held_out(photo: dict[str, str]) -> bool:
        return "clues" not in photo or zlib.crc32(photo["clues"].encode()) % 4 == 0

    lines = (folder / "expected.jsonl").read_text().splitlines()
    return [photo for photo in map(json.loads, lines) if is_held_out(photo) == held_out]
