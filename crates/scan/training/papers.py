"""Draws a board, flat and square, as a newspaper prints it and a pen fills it in."""

from random import Random

import numpy as np

import glyphs
import rules
from canvas import Canvas, Position, colour
from sources import Pixels, Sources


def on_paper(
    position: Position, cell: int, sources: Sources, random: Random, only_mnist: bool = False
) -> Canvas:
    uniform, gauss, size = random.uniform, random.gauss, position.size
    canvas = Canvas(size, cell, colour(random.random(), uniform(0.8, 0.97), uniform(0, 0.3)))
    places, black = range(size * size), colour(0, uniform(0.03, 0.25), 0)
    tint = colour(random.random(), uniform(0.55, 0.85), uniform(0, 0.5))
    for place in random.sample(places, random.choice([0, 0, 3, size])):
        canvas.frame(place, tint)
    colouring = rules.colouring(position, random)
    rules.under_the_lines(canvas, position, colouring, rules.on_white, random)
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
    fonts = sources.sum_fonts(font, random)
    rules.over_the_lines(canvas, position, colouring, fonts, rules.on_white, random)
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
    alphabet = random.choice(glyphs.ALPHABETS)

    def by_hand(digit: int) -> Pixels:
        return glyphs.written(digit, sources, random, only_mnist)

    for place in places:
        clue, entry = position.clues[place], position.entries[place]
        if clue:
            mask, canvas.symbols[place] = glyphs.symbol(font, clue, alphabet)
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
