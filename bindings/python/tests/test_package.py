"""The wheel as scripts/test-packages has installed it."""

import dataclasses
import json
import os
import pickle
import signal
import threading
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy

import gridproof

UNIQUE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
ENDLESS = 2**64 - 1


def as_json(value: object) -> object:
    """Without what is empty, since the command leaves out the fields that do not apply."""
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        value = dataclasses.asdict(value)
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items() if item not in (None, [], {})}
    return [as_json(item) for item in value] if isinstance(value, list) else value


def empty(side: int) -> list[list[int]]:
    return [[0] * side] * side


class Package(unittest.TestCase):
    def test_gives_the_commands_results(self) -> None:
        cases = json.loads(Path(os.environ["INSTALLED"], "cases.json").read_bytes())
        self.assertTrue(cases)
        for case in cases:
            task, values, options = case["task"], case["arguments"], case["options"]
            with self.subTest(task=task, options=options):
                results = list(getattr(gridproof, f"{task}_many")(*values, **options))
                self.assertEqual(as_json(results), as_json(case["results"]))
                first = [value[0] if isinstance(value, list) else value for value in values]
                one = getattr(gridproof, task)(*([] if task == "generate" else first), **options)
                self.assertEqual(one, results[0])

    def test_parts_of_results_are_typed(self) -> None:
        why = gridproof.explain('{"puzzle": "121/.../...", "answer": "121/4../..."}')
        self.assertIsInstance(why.conflicts[0], gridproof.Conflict)
        self.assertIsInstance(why.repair, gridproof.Repair)
        self.assertIsInstance(why.answer, gridproof.Review)
        self.assertEqual(pickle.loads(pickle.dumps(why)), why)

    def test_rows_of_any_kind_are_the_same_puzzle(self) -> None:
        rows, expected = gridproof.read(UNIQUE).rows, gridproof.check(UNIQUE)
        forms: list[Any] = [
            rows,
            numpy.array(rows),
            numpy.array(rows).ravel(),
            list(numpy.array(rows)),
        ]
        forms += [
            [[str(it) if it else blank for it in row] for row in rows] for blank in (".", None)
        ]
        self.assertEqual([gridproof.check(form) for form in forms], [expected] * len(forms))
        self.assertEqual(list(gridproof.check_many(iter(forms))), [expected] * len(forms))

    def test_what_was_read_or_made_keeps_its_rules(self) -> None:
        killer = gridproof.generate(kind="killer", level="easy", seed=1)
        verdicts = gridproof.check_many([killer, killer.puzzle or "", gridproof.read(killer)])
        self.assertEqual([verdict.solution for verdict in verdicts], [killer.solution] * 3)
        caged = gridproof.read({"puzzle": "123/456/7..", "cages": [["r3c2", "r3c3"]]})
        self.assertEqual(gridproof.check(caged).status, "undecided")
        self.assertEqual(gridproof.check_many([caged], as_read=True).statuses(), ["multiple"])

    def test_arrays_go_in_and_come_out(self) -> None:
        solution = gridproof.read(gridproof.check(UNIQUE).solution or "").rows
        boards = numpy.array([gridproof.read(UNIQUE).rows] * 1001)
        boards[700, 0, 2] = 5
        expected = numpy.array([solution] * 700 + [empty(9)] + [solution] * 300)
        forms = [boards, boards.reshape(-1, 81).astype(numpy.uint8), numpy.asfortranarray(boards)]
        for form in forms:
            verdicts = gridproof.check_many(form)
            self.assertEqual(verdicts.statuses(), ["unique"] * 700 + ["invalid"] + ["unique"] * 300)
            self.assertEqual(verdicts[-301].conflicts[0].cells, ["r1c1", "r1c3"])
            numpy.testing.assert_array_equal(verdicts.solutions(), expected)
        self.assertEqual(
            gridproof.check_many(numpy.zeros((2, 4, 4), int)).solutions().shape, (2, 4, 4)
        )
        self.assertRaises(ValueError, gridproof.check_many([UNIQUE, empty(4)]).solutions)
        for wraps_to_a_digit in (-255, 257):
            boards[3, 0, 2] = wraps_to_a_digit
            self.assertRaisesRegex(
                gridproof.InputError, "^At index 3", gridproof.check_many, boards
            )

    def test_one_text_may_hold_many_puzzles(self) -> None:
        lines = f"{UNIQUE}\n{UNIQUE}"
        self.assertEqual(gridproof.check_many(lines)[:], [gridproof.check(UNIQUE)] * 2)
        self.assertEqual([puzzle.line for puzzle in gridproof.read_many(lines)], [1, 2])
        table = f"id,puzzle\nann,{UNIQUE}\nbob,{UNIQUE}\n"
        self.assertEqual([verdict.id for verdict in gridproof.check_many(table)], ["ann", "bob"])
        self.assertEqual(len(gridproof.check_many([])), 0)

    def test_bad_input_names_its_place_and_cause(self) -> None:
        with self.assertRaisesRegex(ValueError, "^Line 2: 80 cells"):
            gridproof.check(f"\n{UNIQUE[1:]}")
        with self.assertRaises(gridproof.InputError) as raised:
            gridproof.check_many([UNIQUE] * 300 + ["?"] * 300)
        error = pickle.loads(pickle.dumps(raised.exception))
        self.assertEqual((error.index, error.line), (300, 1))
        for text in ("", "\0", "\ud800", "[" * 10_000, f"{UNIQUE}\n{UNIQUE}"):
            self.assertRaises(ValueError, gridproof.check, text)
        self.assertRaisesRegex(ValueError, "Bad time limit", gridproof.rate, UNIQUE, time_limit=-1)
        self.assertRaisesRegex(TypeError, "timelimit", gridproof.rate, UNIQUE, timelimit=1)
        for puzzle in (None, 5, b"123", [[object()]]):
            self.assertRaises(TypeError, gridproof.check, puzzle)

    def test_a_puzzle_that_needs_search_cannot_be_ordered(self) -> None:
        with self.assertRaisesRegex(ValueError, "none of: easy"):
            # mypy reports this comment once the type admits the level.
            gridproof.generate(level="search")  # type: ignore[arg-type]

    def test_a_time_limit_ends_a_search(self) -> None:
        self.assertEqual(gridproof.check(empty(25), time_limit=0).status, "undecided")
        self.assertFalse(gridproof.count(empty(9), limit=ENDLESS, time_limit=0.01).exact)
        with self.assertRaises(TimeoutError):
            gridproof.generate(technique="jellyfish", seed=1, time_limit=0)

    def test_ctrl_c_stops_an_endless_search(self) -> None:
        searches: list[Callable[[], object]] = [
            lambda: gridproof.count(empty(9), limit=ENDLESS),
            lambda: gridproof.count_many([empty(16)] * 9, limit=ENDLESS),
        ]
        # A job in the background starts with the signal ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for search in searches:
            with self.assertRaises(KeyboardInterrupt):
                # The timer's thread can run only if the search has released the GIL.
                threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
                search()
