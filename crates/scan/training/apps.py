"""Draws a board, flat and square, as an app would."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

import glyphs
import rules
from canvas import Canvas, Position, colour
from sources import Pixels, Sources

# A cell's own ground and ink, where it has them.
Light = tuple[Pixels | None, Pixels | None]
# The ways in which apps set entries apart from clues.
SIGNS = ["colour"] * 9 + ["colour weight"] * 3 + ["weight", "ground"] * 2
SIGNS += ["colour face", "colour ground", "weight ground", "depth", "depth weight"]


@dataclass(frozen=True)
class Theme:
    is_dark: bool
    hue: float
    # How far the paper is from pure white or black.
    base: float
    # Whether it is a game's, with a backdrop, tiles and strong colours.
    is_ornate: bool

    def shade(self, strength: float, saturation: float, hue: float | None = None) -> Pixels:
        """The colour that lies so far from the paper towards full ink."""
        strength = self.base + (1 - self.base) * strength
        lightness = 0.06 + 0.94 * strength if self.is_dark else 1 - strength
        return colour(self.hue if hue is None else hue, min(max(lightness, 0), 1), saturation)


@dataclass(frozen=True)
class Type:
    font: Path
    ink: Pixels
    scale: float = 1


def types(
    signs: str, theme: Theme, accent: Pixels, sources: Sources, random: Random
) -> tuple[Type, Type]:
    """That of the clues, and that of the entries."""
    uniform = random.uniform
    clue = entry = Type(sources.font(random), theme.shade(uniform(0.74, 1), uniform(0, 0.32)))
    if "weight" in signs:
        bold, regular = sources.bold_and_regular(random)
        clue, entry = replace(clue, font=bold), replace(entry, font=regular)
    if "face" in signs:
        font = random.choice(random.choice(sources.written if theme.is_ornate else sources.printed))
        entry = replace(entry, font=font, scale=uniform(0.8, 1.05))
    if "colour" in signs:
        entry = replace(entry, ink=accent)
    if "depth" in signs:
        entry = replace(entry, ink=theme.shade(uniform(0.42, 0.58), uniform(0, 0.15)))
    return clue, entry


def paint_grounds(
    canvas: Canvas, position: Position, signs: str, theme: Theme, chosen: int | None, random: Random
) -> None:
    """Every other box, the clues' cells, and those that the selected cell sees."""
    size, regions = position.size, position.region_numbers()
    tinting = random.choice(["clues", "clues", "discs"]) if "ground" in signs else ""
    has_tinted_boxes = not tinting and random.random() < 0.17
    uniform = random.uniform
    tint = theme.shade(uniform(0.06, 0.24 if tinting else 0.16), 0.1)
    glows = [(theme.shade(0.5, 0.7), uniform(0.1, 0.28))] * 2
    if theme.is_ornate:
        # A dark theme's clues may lie on a darker ground.
        strength = random.choice([1, -1] if theme.base > 0.15 else [1]) * uniform(0.1, 0.25)
        tint = theme.shade(strength, uniform(0, 0.7), random.choice([theme.hue, random.random()]))
        glows = [(colour(random.random(), 0.5, 0.7), uniform(0.15, 0.45)) for _ in range(2)]
    lights_peers = random.random() < 0.5
    for place in range(size * size):
        if has_tinted_boxes and regions[place] % 2:
            canvas.frame(place, tint)
        if tinting and position.clues[place]:
            (canvas.frame if tinting == "clues" else canvas.disc)(place, tint)
        if chosen is not None and lights_peers:
            if regions[place] == regions[chosen]:
                canvas.wash(place, *glows[0])
            elif place // size == chosen // size or place % size == chosen % size:
                canvas.wash(place, *glows[1])


def draw_lines(canvas: Canvas, position: Position, theme: Theme, random: Random) -> None:
    uniform = random.uniform
    thin, thick = theme.shade(uniform(0.14, 0.6), 0.15), theme.shade(uniform(0.6, 1), 0.15)
    if random.random() < 0.2:
        thin = thick = colour(0, 0, 0) if 0.07 < theme.base < 0.15 else thick
    fine = uniform(0.01, 0.035)
    widths = fine, max(fine * 2, uniform(0.035, 0.09), 2 / canvas.cell)
    if theme.is_ornate and not position.cages and random.random() < 0.6:
        # The cells are tiles, with gaps between them.
        gap = theme.shade(-uniform(0.1, 0.25) if theme.base > 0.15 else uniform(0.1, 0.3), 0.4)
        canvas.lines([0] * len(position.clues), (gap, gap), (uniform(0.07, 0.2), 0), True)
        thin = random.choice([gap, theme.shade(uniform(0.1, 0.35), 0.3)])
        thick = theme.shade(uniform(0.3, 0.9), uniform(0, 0.8), random.random())
        widths = fine, uniform(0.06, 0.12)
    canvas.lines(position.region_numbers(), (thin, thick), widths, random.random() < 0.85)


def lights(
    position: Position, chosen: int | None, theme: Theme, is_training: bool, random: Random
) -> dict[int, Light]:
    """The selected cell, the other places of its digit, and some that the app calls wrong."""
    uniform, hue, digits = random.uniform, theme.hue, position.digits()
    white, red = colour(0, uniform(0.93, 1), 0), colour(0, uniform(0.42, 0.62), uniform(0.6, 1))
    # A pale highlight keeps the digit's ink; a strong one gives it its own.
    pale = (theme.shade(uniform(0.15, 0.35), 0.8, random.choice([hue, 0.14])), None)
    deep = (colour(random.choice([hue, 0.6, 0.6]), uniform(0.15, 0.5), uniform(0.2, 1)), white)
    bright = (colour(random.random(), uniform(0.55, 0.8), uniform(0.5, 1)), colour(0, 0.08, 0))
    blush = theme.shade(0.15, 0.9, 0)
    alarms = [(colour(0, uniform(0.2, 0.45), 0.8), white), (blush, red), (None, red), (blush, None)]
    filled = [place for place, digit in enumerate(digits) if digit]
    lit: dict[int, Light] = {}
    if chosen is not None:
        twins = random.choice([pale, pale, pale, deep, bright, (None, None)])
        lit = {place: twins for place in filled if digits[place] == digits[chosen]}
    count = random.choice([0, 0, 2, 3] + [6, 12] * is_training)
    reddens_clues, alarm = random.random() < 0.3, random.choice(alarms)
    for place in random.sample(filled, min(len(filled), count)):
        ground, ink = random.choice([*alarms, deep, bright]) if count > 6 else alarm
        is_spared = ink is red and not (position.entries[place] or reddens_clues)
        lit[place] = ground, None if is_spared else ink
    if chosen is not None:
        lit[chosen] = random.choice([pale, pale, deep, bright])
    return lit


def write(
    canvas: Canvas, position: Position, all_types: list[Type], lit: dict[int, Light], random: Random
) -> None:
    """The digits in the first type or the second, and pencil marks in the third."""
    uniform, digits, (clue, entry, note) = random.uniform, position.digits(), all_types
    alphabet = random.choice(glyphs.ALPHABETS)
    tallest = 0.56 if position.cages or max(digits) > 9 else 0.72
    height, at = uniform(0.36, tallest), (uniform(0.48, 0.52), uniform(0.46, 0.55))
    layout = random.choice(["keypad", "keypad", "keypad", "corners", "middle"])
    marked, note_height = random.choice([0, 0.3, 0.9]), uniform(0.15, 0.25)
    if position.cages:
        at = (at[0], max(at[1], 0.3 + height / 2))
        layout, note_height = random.choice(["inner", "inner", "middle"]), uniform(0.13, 0.17)
    for place, digit in enumerate(digits):
        usual = clue if position.clues[place] else entry if digit else note
        ink = lit.get(place, (None, None))[1]
        ink = usual.ink if ink is None else ink
        if digit:
            mask, canvas.symbols[place] = glyphs.symbol(usual.font, digit, alphabet)
            canvas.stamp(mask, place, at, height * usual.scale, canvas.legible(ink, place, 30))
        elif random.random() < marked:
            glyph = partial(glyphs.number, note.font, gap=0)
            canvas.notes(place, glyph, layout, note_height, ink, random)


def in_app(position: Position, cell: int, sources: Sources, random: Random) -> Canvas:
    uniform, size = random.uniform, position.size
    theme = Theme(
        random.random() < 0.35, random.random(), random.choice([0, 0, uniform(0, 0.14)]), False
    )
    # Real games measure this style.
    if sources.is_for_training and random.random() < (0.1 if position.cages else 0.25):
        is_dark = random.random() < 0.6
        theme = Theme(is_dark, theme.hue, uniform(0.05, 0.42 if is_dark else 0.2), True)
    canvas = Canvas(size, cell, theme.shade(0, uniform(0, 0.5)))
    chosen = random.randrange(size * size) if random.random() < 0.8 else None
    colouring = rules.colouring(position, random)
    # A cell's ground shows only one thing, and with no clue beside them only colour shows entries.
    possible = SIGNS + ["ground"] * 14 * theme.is_ornate
    possible = [it for it in possible if not (colouring and "ground" in it)]
    signs = random.choice([it for it in possible if any(position.clues) or "colour" in it])
    paint_grounds(canvas, position, signs, theme, chosen, random)
    rules.under_the_lines(canvas, position, colouring, theme.shade, random)
    lit = lights(position, chosen, theme, sources.is_for_training, random)
    if colouring == "cages":
        lit = {place: light for place, light in lit.items() if place == chosen}
    paint = canvas.disc if random.random() < 0.15 else canvas.frame
    for place, (ground, _) in lit.items():
        if ground is not None:
            paint(place, ground)
    if theme.is_ornate:
        canvas.mottle(random)
        if chosen is not None and random.random() < 0.3:
            canvas.glow(chosen, theme.shade(1, 0))

    draw_lines(canvas, position, theme, random)
    hue = random.choice([0.6, 0.58, 0.62, theme.hue])
    accent = theme.shade(uniform(0.65 if colouring else 0.5, 0.75), uniform(0.6, 1), hue)
    clue, entry = types(signs, theme, accent, sources, random)
    fonts = sources.sum_fonts(clue.font, random)
    rules.over_the_lines(canvas, position, colouring, fonts, theme.shade, random)
    if chosen is not None and random.random() < 0.3:
        canvas.frame(chosen, accent, 0.03, max(1, cell // 18))
    note = replace(entry, ink=random.choice([accent, theme.shade(uniform(0.5, 0.9), 0.1)]))
    write(canvas, position, [clue, entry, note], lit, random)
    return canvas
