"""Pictures from real programs, which are run on a display of their own."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from xml.etree.ElementTree import Element, SubElement, tostring

import cv2
import numpy as np

from canvas import Position
from puzzles import SOLO, Game
from sources import Pixels

WIDTH, HEIGHT = 1100, 1100


@contextmanager
def running(*command: str | Path, **variables: str) -> Iterator[subprocess.Popen[bytes]]:
    quiet, environment = subprocess.DEVNULL, os.environ | variables
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=quiet, env=environment
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


class Display:
    def __init__(self, number: str, folder: Path) -> None:
        self.folder, self.variables = folder, {"DISPLAY": f":{number}", "HOME": str(folder)}
        self.variables["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"

    def xdotool(self, *arguments: object) -> str:
        command, environment = ["xdotool", *map(str, arguments)], os.environ | self.variables
        return subprocess.check_output(command, env=environment, text=True, timeout=60)

    def picture(self, search: str, pause: float, random: Random | None = None) -> Pixels:
        """Of the window that xdotool so finds, perhaps after a click somewhere in its grid."""
        window = self.xdotool("search", "--sync", "--onlyvisible", *search.split()).split()[-1]
        time.sleep(pause)
        shape = self.xdotool("getwindowgeometry", "--shell", window).split()
        x, y, width, height = (int(line.split("=")[1]) for line in shape[1:5])
        if random and random.random() < 0.6:
            at = (round(random.uniform(0.2, 0.6) * side) for side in (width, height))
            self.xdotool("mousemove", "--window", window, *at, "click", 1)
        time.sleep(pause)
        screen = np.fromfile(self.folder / "Xvfb_screen0", np.uint8)[-4 * WIDTH * HEIGHT :]
        return screen.reshape(HEIGHT, WIDTH, 4)[y : y + height, x : x + width, :3].copy()

    def solo(self, game: Game, random: Random) -> Pixels:
        size, position = game.position.size, game.position
        parameters, description = game.solo_id.split(":")
        moves = []
        for place, (clue, entry) in enumerate(zip(position.clues, position.entries, strict=True)):
            at = f"{place % size},{place // size}"
            if entry:
                moves.append(f"R{at},{entry}")
            elif not clue and random.random() < 0.2:
                moves += [f"P{at},{digit}" for digit in random.sample(range(1, size + 1), 3)]
        fields = [
            ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
            *[("VERSION", "1"), ("GAME", "Solo"), ("PARAMS", parameters), ("CPARAMS", parameters)],
            *[("DESC", description), ("NSTATES", str(len(moves) + 1))],
            *[("STATEPOS", str(len(moves) + 1)), *(("MOVE", move) for move in moves)],
        ]
        saved = self.folder / "game"
        saved.write_text("".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields))
        cell = str(random.randint(40, 80) if size < 16 else random.randint(32, 56))
        with running(SOLO, saved, SOLO_TILESIZE=cell, **self.variables):
            return self.picture("--name ^Solo$", 0.3, random)

    def gnome_sudoku(self, game: Game, random: Random) -> Pixels:
        pairs = enumerate(zip(game.position.clues, game.position.entries, strict=True))
        cells = [
            {"position": list(divmod(place, 9)), "value": clue or entry, "fixed": clue > 0}
            | {"earmarks": [] if clue or entry else random.sample(range(1, 10), place % 4)}
            for place, (clue, entry) in pairs
        ]
        saved = self.folder / ".local/share/gnome-sudoku/savefile"
        saved.parent.mkdir(parents=True, exist_ok=True)
        saved.write_text(
            json.dumps({"difficulty_category": "easy", "time_elapsed": 60, "cells": cells})
        )
        theme = random.choice(["Adwaita", "Adwaita:dark"])
        settings = {"GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": "1", "GTK_THEME": theme}
        with running("/usr/games/gnome-sudoku", **settings, **self.variables):
            # A click would open a keypad over the grid.
            return self.picture("--name ^Sudoku$", 0.7)

    def ksudoku(self, game: Game, random: Random) -> Pixels:
        saved, settings = self.folder / "game.ksudoku", self.folder / ".config/ksudokurc"
        saved.write_bytes(ksudoku_file(game.position))
        theme = random.choice(["default", "abstraction", "ksudoku_scrible"])
        settings.parent.mkdir(exist_ok=True)
        settings.write_text(f"[Themes]\ntheme=themes/{theme}.desktop\n")
        side = random.randint(640, 900)
        size = ["--qwindowgeometry", f"{side + 100}x{side}+0+0"]
        with running("/usr/games/ksudoku", *size, saved, KDE_FORK_SLAVES="1", **self.variables):
            # It explains a killer in a dialog, which lies over the middle of its window.
            self.picture("--class ksudoku", 1)
            self.xdotool("mousemove", side // 2, side // 2, "key", "Escape", "mousemove", WIDTH, 0)
            return self.picture("--class ksudoku", 0.5)


def ksudoku_file(position: Position) -> bytes:
    """It counts a 9x9's cells column by column."""
    places = [row * 9 + column for column in range(9) for row in range(9)]
    root = Element("ksudoku")
    game = SubElement(root, "game")
    puzzle, history = SubElement(game, "puzzle"), SubElement(game, "history")
    kind = "KillerSudoku" if position.cages else "Jigsaw" if position.regions else "Plain"
    shape = {"sizeX": "9", "sizeY": "9", "sizeZ": "1", "order": "9", "ncliques": "27"}
    graph = SubElement(puzzle, "graph", shape | {"type": "custom", "specific-type": kind})
    SubElement(graph, "sudokugroups", at="0", withblocks="0" if position.regions else "1")
    for tag, parts in (("clique", position.regions), ("cage", position.cages)):
        for part in sorted(set(parts)):
            cells = [index for index, place in enumerate(places) if parts[place] == part]
            group = SubElement(graph, tag, size=str(len(cells)))
            group.text = " ".join(map(str, cells))
            if tag == "cage":
                total = sum(position.sums[places[cell]] for cell in cells)
                group.attrib |= {"operator": "4", "value": str(total)}
    SubElement(puzzle, "values").text = "".join("_bcdefghij"[position.clues[at]] for at in places)
    for index, place in enumerate(places):
        if entry := position.entries[place]:
            SubElement(history, "simple-event", index=str(index), value=str(entry))
    return bytes(tostring(root))


@contextmanager
def display() -> Iterator[Display]:
    with tempfile.TemporaryDirectory() as folder:
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-nocursor"]
        with running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen) as server:
            assert server.stdout
            yield Display(server.stdout.readline().decode().strip(), Path(folder))


def solo_in_print(game: Game, random: Random) -> Pixels:
    """The puzzle alone, as Solo prints it and a viewer shows it."""
    script = subprocess.check_output([SOLO, "--print", "1x1", "--generate", "1", game.solo_id])
    options = ["-q", "-sDEVICE=pnggray", "-dTextAlphaBits=4", "-dGraphicsAlphaBits=4"]
    command = ["gs", *options, f"-r{random.randint(130, 200)}", "-sOutputFile=-", "-"]
    file = subprocess.run(command, input=script, check=True, stdout=subprocess.PIPE).stdout
    page = cv2.imdecode(np.frombuffer(file, np.uint8), cv2.IMREAD_GRAYSCALE)
    x, y, width, height = cv2.boundingRect(255 - page)
    return np.asarray(page[max(y - 60, 0) : y + height + 60, max(x - 60, 0) : x + width + 60])
