"""Sends a call to the native module, and makes objects of its results."""

import json
from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any, Literal, TypedDict, TypeVar, get_args, get_type_hints

from . import _native
from ._errors import InputError
from ._inputs import Input, Inputs, to_json, to_native, to_text
from ._results import Kind, Symmetry

Result = TypeVar("Result")


class Options(TypedDict, total=False):
    """The keywords of every function that takes a puzzle."""

    boxes: tuple[int, int] | None
    """Rows by columns, such as (3, 3) for a 6x6 of four large boxes."""
    as_read: bool
    """Takes the rules that were read as all the rules, whatever else the puzzle holds."""
    time_limit: float | None
    """Seconds for each puzzle, after which it is "undecided"."""


class Recipe(TypedDict, total=False):
    """The keywords of `generate`. The same ones give the same puzzles everywhere."""

    seed: int | None
    kind: Kind
    level: Literal["easy", "medium", "hard", "expert", "extreme"] | None
    technique: str | None
    """In place of a level: need this technique, such as "x-wing", and nothing harder."""
    clues: int | tuple[int, int] | None
    """A number, or the fewest and the most."""
    symmetry: Symmetry
    time_limit: float | None
    """Seconds for each puzzle, after which a `TimeoutError` is raised."""


def request(task: str, options: Mapping[str, object], **own: object) -> str:
    """`own` are the function's other arguments."""
    for name in options.keys() - (Recipe if task == "generate" else Options).__annotations__.keys():
        raise TypeError(f"{task}() got an unexpected keyword argument {name!r}")
    return to_json({**options, **own, "task": task})


def many(result: type[Result], request: str, puzzles: Inputs) -> list[Result]:
    replies = json.loads(_native.answer(request, to_native(puzzles)))
    return [build(result, reply) for reply in replies]


def one(result: type[Result], request: str, puzzle: Input) -> Result:
    try:
        return many(result, request, [to_text(puzzle)])[0]
    except InputError as error:
        error.index = None
        raise


def build(result: type[Result], value: Any) -> Any:  # noqa: ANN401
    """A result, or a list of them, from its JSON."""
    if isinstance(value, list):
        return [build(result, item) for item in value]
    if not isinstance(value, dict):
        return value
    for name, part in _parts(result):  # type: ignore[arg-type]
        if name in value:
            value[name] = build(part, value[name])
    return result(**value)


@cache
def _parts(result: type) -> list[tuple[str, type]]:
    """The fields that hold other results, each with their class."""

    def classes(hint: type) -> list[type]:
        return [hint] if is_dataclass(hint) else sum(map(classes, get_args(hint)), [])

    return [(name, part) for name, hint in get_type_hints(result).items() for part in classes(hint)]
