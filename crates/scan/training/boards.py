"""Draws a board, flat and square, as an app or a newspaper would."""

from collections.abc import Callable
from pathlib import Path
from random import Random

import numpy as np

import glyphs
import rules
from canvas import Canvas, Position, colour
from sources import Pixels, Sources

# The ways to write 10 to 16. The network has a score for each of the first two, and for 0.
ALPHABETS = ["numbers", "numbers", "ABCDEFG", "abcdefg", "ABCDEF0"]
LETTERS, ZERO, OTHER_LETTER = 17, 24, 25


def symbol(font: Path, digit: int, alphabet: str) -> tuple[Pixels, int]:
    """Its mask and its score. Past 16 come letters that are no digit."""
    if digit > 16:
        return glyphs.printed(font, "HJKLMNPRSTUWXY"[digit % 14]), OTHER_LETTER
    if digit < 10 or alphabet == "numbers":
        return glyphs.number(font, digit, 4), digit
    letter = alphabet[digit - 10]
    return glyphs.printed(font, letter), ZERO if letter == "0" else LETTERS + digit - 10


def sum_fonts(font: Path, sources: Sources, random: Random) -> Callable[[], Path]:
    """Training wants as many faces as it can get; a real puzzle has one."""
    return lambda: sources.font(random) if sources.is_for_training else font


def in_app(position: Position, cell: int, sources: Sources, random: Random) -> Canvas:
    uniform, is_dark, hue = random.uniform, random.random() < 0.35, random.random()
    base = random.choice([0, 0, uniform(0, 0.14)])

    def shade(strength: float, saturation: float, hue: float = hue) -> Pixels:
        strength = base + (1 - base) * strength
        return colour(hue, 0.06 + 0.94 * strength if is_dark else 1 - strength, saturation)

    size, regions = position.size, position.region_numbers()
    canvas = Canvas(size, cell, shade(0, uniform(0, 0.5)))
    places = range(size * size)
    digits = [clue or entry for clue, entry in zip(position.clues, position.entries, strict=True)]
    chosen = random.choice(places) if random.random() < 0.8 else None
    tinting = random.choice(["", "", "", "", "boxes", "clues", "discs"])
    tint, glow = shade(uniform(0.05, 0.16), 0.1), shade(uniform(0.05, 0.14), 0.5)
    lights_peers, is_round = random.random() < 0.5 and tinting != "clues", random.random() < 0.15
    for place in places:
        if (tinting == "boxes" and regions[place] % 2) or (
            tinting == "clues" and position.clues[place]
        ):
            canvas.frame(place, tint)
        if chosen is not None and lights_peers:
            in_line = place // size == chosen // size or place % size == chosen % size
            if in_line or regions[place] == regions[chosen]:
                canvas.frame(place, glow)
    is_coloured = rules.under_the_lines(canvas, position, shade, random)

    # A pale highlight keeps the digit's ink; a strong one gives it its own.
    white, red = colour(0, uniform(0.93, 1), 0), colour(0, uniform(0.42, 0.62), uniform(0.6, 1))
    pale = (shade(uniform(0.15, 0.35), 0.8, random.choice([hue, 0.14])), None)
    deep = (colour(random.choice([hue, 0.6, 0.6]), uniform(0.15, 0.5), uniform(0.2, 1)), white)
    bright = (colour(random.random(), uniform(0.55, 0.8), uniform(0.5, 1)), colour(0, 0.08, 0))
    alarms = [(colour(0, uniform(0.2, 0.45), 0.8), white), (shade(0.15, 0.9, 0), red), (None, red)]
    lights: dict[int, tuple[Pixels | None, Pixels | None]] = {}
    if chosen is not None and not is_coloured:
        twins = random.choice([pale, pale, pale, deep, bright, (None, None)])
        lights = {place: twins for place in places if 0 < digits[place] == digits[chosen]}
    filled = [place for place in places if digits[place]]
    conflicts = random.choice([0, 0, 2, 3] + [12] * sources.is_for_training)
    for place in random.sample(filled, min(len(filled), 0 if is_coloured else conflicts)):
        ground, ink = random.choice(alarms + [deep, bright] * sources.is_for_training)
        lights[place] = ground, ink if ink is not red or position.entries[place] else None
    if chosen is not None:
        lights[chosen] = random.choice([pale, pale, deep, bright])
    for place in places:
        ground = lights.get(place, (None, None))[0]
        if ground is not None:
            (canvas.disc if is_round else canvas.frame)(place, ground)
        elif tinting == "discs" and position.clues[place] and not position.cages:
            canvas.disc(place, tint)

    thin, thick = shade(uniform(0.14, 0.6), 0.15), shade(uniform(0.6, 1), 0.15)
    if random.random() < 0.2:
        thin = thick = colour(0, 0, 0) if base > 0.07 else thick
    fine = uniform(0.01, 0.035)
    widths = fine, max(fine * 2, uniform(0.035, 0.09), 2 / cell)
    canvas.lines(regions, (thin, thick), widths, random.random() < 0.85)
    clue_font = entry_font = sources.font(random)
    fonts = sum_fonts(clue_font, sources, random)
    rules.over_the_lines(canvas, position, is_coloured, fonts, shade, random)
    accent = shade(uniform(0.5, 0.66), uniform(0.6, 1), random.choice([0.6, 0.58, 0.62, hue]))
    if chosen is not None and random.random() < 0.3:
        canvas.frame(chosen, accent, 0.03, max(1, cell // 18))

    clue_ink, entry_ink = shade(uniform(0.8, 1), uniform(0, 0.25)), accent
    if random.random() < 0.25 and (pair := bold_and_regular(clue_font)):
        (clue_font, entry_font), entry_ink = pair, random.choice([clue_ink, accent, accent])
    alphabet = random.choice(ALPHABETS)
    tallest = 0.56 if position.cages or max(digits) > 9 else 0.72
    height, at = uniform(0.36, tallest), (uniform(0.48, 0.52), uniform(0.46, 0.55))
    layout = random.choice(["keypad", "keypad", "keypad", "corners", "middle"])
    marked, note_height = random.choice([0, 0.3, 0.9]), uniform(0.15, 0.25)
    if position.cages:
        at = (at[0], max(at[1], 0.3 + height / 2))
        layout, note_height = random.choice(["inner", "inner", "middle"]), uniform(0.13, 0.17)
    note_ink = random.choice([accent, shade(uniform(0.5, 0.9), 0.1)])
    for place in places:
        ink = lights.get(place, (None, None))[1]
        if digits[place]:
            font, usual = (
                (clue_font, clue_ink) if position.clues[place] else (entry_font, entry_ink)
            )
            mask, canvas.symbols[place] = symbol(font, digits[place], alphabet)
            ink = canvas.legible(usual if ink is None else ink, place, 45 if is_coloured else 20)
            canvas.stamp(mask, place, at, height, ink)
        elif random.random() < marked:
            canvas.notes(
                place,
                lambda digit: glyphs.printed(entry_font, str(digit)),
                layout,
                note_height,
                note_ink if ink is None else ink,
                random,
            )
    return canvas


def bold_and_regular(font: Path) -> tuple[Path, Path] | None:
    family = font.stem.split("-")[0]
    bold, regular = (font.with_stem(f"{family}-{face}") for face in ("Bold", "Regular"))
    return (bold, regular) if bold.exists() and regular.exists() else None


def on_paper(
    position: Position, cell: int, sources: Sources, random: Random, only_mnist: bool = False
) -> Canvas:
    uniform, gauss, size = random.uniform, random.gauss, position.size
    canvas = Canvas(size, cell, colour(random.random(), uniform(0.8, 0.97), uniform(0, 0.3)))
    places, black = range(size * size), colour(0, uniform(0.03, 0.25), 0)
    tint = colour(random.random(), uniform(0.55, 0.85), uniform(0, 0.5))
    for place in random.sample(places, random.choice([0, 0, 3, size])):
        canvas.frame(place, tint)
    is_coloured = rules.under_the_lines(canvas, position, rules.on_white, random)
    font, height = sources.font(random), uniform(0.35, 0.5 if position.cages else 0.72)
    if random.random() < 0.35:
        # The next page shows through.
        for place in random.sample(places, size * 3):
            mirrored = glyphs.printed(font, random.choice("123456789aemT"))[:, ::-1]
            canvas.stamp(
                mirrored,
                place,
                (random.random(), random.random()),
                height,
                black,
                uniform(0.03, 0.11),
            )
    grey = black + (canvas.paper - black) * uniform(0, 0.6)
    fine = uniform(0.01, 0.04)
    widths = fine, max(1.7 * fine, uniform(0.04, 0.08 if position.cages else 0.11))
    canvas.lines(position.region_numbers(), (grey, black), widths, True)
    fonts = sum_fonts(font, sources, random)
    rules.over_the_lines(canvas, position, is_coloured, fonts, rules.on_white, random)
    print_ink = black if random.random() < 0.85 else colour(random.random(), 0.4, 0.7)
    pen = random.choice(
        [colour(0.63, uniform(0.25, 0.45), 0.7)] * 2
        + [black, colour(0, uniform(0.3, 0.5), 0), colour(0, 0.45, 0.7)]
    )
    at, hand = (uniform(0.47, 0.53), uniform(0.45, 0.56)), uniform(0.48, 0.76)
    layout, marked = (
        random.choice(["keypad", "corners", "top", "top", "list", "list"]),
        random.choice([0, 0, 0.3, 0.7]),
    )
    if position.cages:
        layout, hand = "middle", min(hand, 0.58)
    alphabet = random.choice(ALPHABETS)

    def by_hand(digit: int) -> Pixels:
        return glyphs.written(digit, sources, random, only_mnist)

    for place in places:
        clue, entry = position.clues[place], position.entries[place]
        if clue:
            mask, canvas.symbols[place] = symbol(font, clue, alphabet)
            canvas.stamp(mask, place, at, height, print_ink)
            if random.random() < 0.02:
                canvas.disc(place, pen, 1)
        elif entry:
            canvas.symbols[place] = entry
            if random.random() < 0.1:
                # An earlier try, rubbed out.
                canvas.stamp(by_hand(random.randint(1, size)), place, (0.5, 0.5), hand, pen, 0.13)
            if random.random() < marked / 4 and not position.cages:
                canvas.notes(place, by_hand, "top", 0.18, pen, random)
            where = (gauss(0.5, 0.06), gauss(0.52, 0.05))
            canvas.stamp(
                by_hand(entry), place, where, hand * uniform(0.85, 1.15), pen, uniform(0.8, 1)
            )
        elif random.random() < marked:
            tallest = 0.42 if layout == "list" else 0.3
            canvas.notes(place, by_hand, layout, uniform(0.17, tallest), pen, random)
        elif random.random() < 0.05:
            speck = np.ones((3, random.randint(2, 4)), np.float32)
            canvas.stamp(speck, place, (random.random(), random.random()), uniform(0.04, 0.12), pen)
    return canvas
