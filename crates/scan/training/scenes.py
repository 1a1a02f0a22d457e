"""Puts a drawn board into an app's screen or before a camera."""

from random import Random

import cv2
import numpy as np

from canvas import Canvas
from sources import Pixels

WORDS = [
    "Sudoku",
    "Medium",
    "Mistakes 1/3",
    "04:27",
    "Undo",
    "Notes",
    "puzzle",
    "solution",
    "No. 2318",
]


def write(page: Pixels, text: str, at: tuple[float, float], scale: float, ink: int) -> None:
    where = (round(at[0]), round(at[1]))
    cv2.putText(
        page,
        text,
        where,
        cv2.FONT_HERSHEY_DUPLEX,
        scale,
        (ink,) * 3,
        max(1, round(scale)),
        cv2.LINE_AA,
    )


def screenshot(canvas: Canvas, random: Random) -> Pixels:
    """A phone's screen or a desktop window, with a title, buttons and a keypad."""
    cell, trim = canvas.cell, round(canvas.cell * random.uniform(0, 0.42))
    board = canvas.pixels[trim : -trim - 1, trim : -trim - 1]
    side, is_phone = len(board), random.random() < 0.65
    width, height = (side, side * 2) if is_phone else (side * 5 // 2, side * 3 // 2)
    page = np.tile(canvas.paper.astype(np.uint8), (height, width, 1))
    left, top = (
        (0 if is_phone else random.randint(cell, side)),
        round(side * random.uniform(0.25, 0.45)),
    )
    ink = 40 if canvas.paper.mean() > 128 else 220
    page[: top // 3] = [random.randint(0, 255) for _ in range(3)]
    page[top : top + side, left : left + side] = board
    write(
        page,
        "   ".join(random.sample(WORDS, 3)),
        (left + cell / 2, top - cell / 5),
        side / 900,
        ink,
    )
    across = random.choice([5, 9]) if is_phone else 3
    key = side // across if is_phone else side // 7
    for digit in range(9):
        x = digit % across * key + (0 if is_phone else left + side + cell // 3)
        y = digit // across * key + (top + side + cell // 2 if is_phone else top)
        cv2.rectangle(page, (x + 3, y + 3), (x + key - 3, y + key - 3), (128, 128, 128), 2)
        write(page, str(digit + 1), (x + key / 3, y + key * 0.7), key / 55, ink)
    return page


def photo(canvas: Canvas, random: Random) -> Pixels:
    """A curved page of print, seen from an angle and turned any way."""
    side = len(canvas.pixels)
    edge = side // 3
    page = np.tile(canvas.paper.astype(np.uint8), (side + 2 * edge, side + 2 * edge, 1))
    for y in range(20, len(page), side // 22):
        write(page, " ".join(random.choices(WORDS, k=16)), (0, y), side / 800, 50)
    page[edge:-edge, edge:-edge] = canvas.pixels
    y, x = np.mgrid[: len(page), : len(page)].astype(np.float32)
    bend = (
        canvas.cell
        * random.uniform(0, 0.3)
        * np.sin(x / side * random.uniform(2, 4) + random.uniform(0, 6))
    )
    page = cv2.remap(page, x, y + bend, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    square = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)
    turn = random.choice([random.gauss(0, 0.1), random.uniform(0, 2 * np.pi)])
    seen = square + [[random.uniform(-0.15, 0.15) for _ in range(2)] for _ in range(4)]
    seen = seen @ np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    corners = [(quad * side / 2 + len(page) / 2).astype(np.float32) for quad in (square, seen)]
    page = cv2.warpPerspective(
        page, cv2.getPerspectiveTransform(*corners), page.shape[:2], borderValue=(50, 70, 90)
    )
    return through_lens(page, canvas.cell * random.uniform(0.008, 0.035), random)


def through_lens(page: Pixels, blur: float, random: Random) -> Pixels:
    """Uneven light, a shadow, blur, shake and grain."""
    noise = np.random.default_rng(random.getrandbits(32))
    shape = page.shape[1::-1]
    light = cv2.resize(noise.uniform(0.7, 1, (4, 4)).astype(np.float32), shape) * random.uniform(
        0.45, 1.05
    )
    if random.random() < 0.3:
        shadow = cv2.resize(
            noise.normal(size=(3, 3)).astype(np.float32), shape, interpolation=cv2.INTER_CUBIC
        )
        light *= 1 - 0.35 * np.clip(shadow * random.uniform(3, 20), 0, 1)
    page = cv2.GaussianBlur(
        page, (0, 0), blur * random.uniform(0.8, 1.2), sigmaY=blur * random.uniform(0.8, 1.2)
    )
    if random.random() < 0.25:
        # Phones sharpen.
        page = cv2.addWeighted(page, 1.8, cv2.GaussianBlur(page, (0, 0), 1.5), -0.8, 0)
    grain = noise.standard_normal(light.shape, np.float32) * random.uniform(0.5, 5)
    return np.asarray(np.clip(page * light[..., None] + grain[..., None], 0, 255), np.uint8)


def compressed(pixels: Pixels, quality: int) -> Pixels:
    file = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR))
