"""Writes the pictures that measure the reader. No puzzle, font or hand of theirs is trained on."""

import argparse
import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from random import Random

import cv2

import apps
import papers
import programs
import rules
import scenes
from puzzles import Game, games
from sources import Pixels, Sources, photos

SEED = 9
# How many of each kind of puzzle each source shows.
DRAWN = {"classic": 40, "killer": 30, "jigsaw": 15, "x": 4, "16x16": 4, "marked": 15}
PAGES = {"classic": 30, "killer": 5}
SOLO = {"classic": 4, "killer": 16, "jigsaw": 10, "x": 2, "16x16": 2}
SOLO_IN_PRINT = {"killer": 6, "jigsaw": 4, "x": 1}
KSUDOKU = {"classic": 9, "killer": 9, "jigsaw": 9}
GNOME_SUDOKU = 5

Shown = Iterator[tuple[str, Game, Pixels]]


def drawn(command: Path, sources: Sources, random: Random) -> Shown:
    for kind, count in DRAWN.items():
        for game in games("classic" if kind == "marked" else kind, count, command, random):
            if kind == "marked":
                game.position.marks = [random.choice(rules.MARKS)]
            is_small = kind == "classic" and random.random() < 0.25
            side = random.randint(160, 340) if is_small else random.randint(450, 900)
            canvas = apps.in_app(game.position, side // game.position.size, sources, random)
            yield f"drawn {kind}", game, scenes.screenshot(canvas, random)
    for kind, count in PAGES.items():
        for game in games(kind, count, command, random):
            cell = random.randint(*(380, 600) if kind == "classic" else (600, 800))
            cell //= game.position.size
            canvas = papers.on_paper(game.position, cell, sources, random, only_mnist=True)
            yield f"page {kind}", game, scenes.photo(canvas, random)


def real(command: Path, random: Random) -> Shown:
    with programs.display() as display:
        for kind, count in SOLO.items():
            for game in games(kind, count, command, random):
                yield f"Solo {kind}", game, display.solo(game, random)
        for kind, count in KSUDOKU.items():
            for game in games(kind, count, command, random):
                if game.position.size == 9:
                    yield f"KSudoku {kind}", game, display.ksudoku(game, random)
        for game in games("classic", GNOME_SUDOKU, command, random):
            if game.position.size == 9:
                yield "GNOME classic", game, display.gnome_sudoku(game, random)
    for kind, count in SOLO_IN_PRINT.items():
        for game in games(kind, count, command, random):
            game.position.entries, game.planted = [0] * len(game.position.clues), []
            yield f"Solo printed {kind}", game, programs.solo_in_print(game, random)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("sources", "photos", "command", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--seed", type=int, default=SEED, help="tune on another than the default")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    options.out.mkdir(parents=True, exist_ok=True)
    sources, folder = Sources.load(options.sources, held_out=True), options.photos.resolve()
    records: list[dict[str, object]] = [
        {**photo, "set": photo["file"].split("/")[0], "file": str(folder / photo["file"])}
        for photo in photos(folder, held_out=True)
    ]
    command, random = options.command, Random(options.seed)
    shown = chain(drawn(command, sources, random), real(command, random))
    for index, (group, game, pixels) in enumerate(shown):
        is_jpeg = index % 3 == 0 or group.startswith("page")
        file = f"{group}-{index}.{'jpg' if is_jpeg else 'png'}".replace(" ", "-")
        quality = [cv2.IMWRITE_JPEG_QUALITY, 50 + index * 7 % 45] * is_jpeg
        cv2.imwrite(str(options.out / file), pixels, quality)
        records.append(game.record(group, file) | {"marked": bool(game.position.marks)})
    (options.out / "expected.jsonl").write_text(
        "".join(json.dumps(record) + "\n" for record in records)
    )


if __name__ == "__main__":
    main()
