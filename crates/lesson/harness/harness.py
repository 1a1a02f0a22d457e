"""Runs a learner's Python on boards, for the command and the page. See src/judge/record.rs."""

import __future__

import ast
import builtins
import inspect
import io
import json
import re
import sys
import textwrap
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

FENCE = "\x1egridproof\x1e"
FILE = "solution.py"
SYMBOLS = frozenset("123456789.")
PYTHON_2_MARK = "# Gridproof: Python 2\n"
# An edit's time is counted in lines, since the page's Python cannot be interrupted by a clock.
LINES_PER_MS = 2_000

# What LeetCode has imported, in its order: `builtins` takes `pow` and `open` back.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics"
    " itertools functools operator io sys json builtins typing"
)
PRELUDE = "".join(f"from {name} import *\n" for name in MODULES.split())
PRELUDE += "import array, time, " + MODULES.replace(" ", ", ")

Solve = Callable[[list[Any]], object]


@cache
def prelude() -> dict[str, Any]:
    scope: dict[str, Any] = {"__name__": "solution"}
    exec(PRELUDE, scope)
    return scope


class AsPython2(ast.NodeTransformer):
    """The division and the dictionaries of Python 2."""

    METHODS = {"has_key": "__contains__", "iteritems": "items", "iterkeys": "keys", "itervalues": "values"}  # noqa: RUF012

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        return ast.copy_location(ast.Call(ast.Name("_divide", ast.Load()), [node.left, node.right], []), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        node.op = ast.FloorDiv() if isinstance(node.op, ast.Div) else node.op
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        node.attr = self.METHODS.get(node.attr, node.attr)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        gives_a_list = getattr(node.func, "attr", None) in ("keys", "values", "items")
        self.generic_visit(node)
        return ast.copy_location(ast.Call(ast.Name("_list", ast.Load()), [node], []), node) if gives_a_list else node


def as_python_2(source: str, scope: dict[str, Any]) -> Any:  # noqa: ANN401
    def listing(function: Callable[..., Any]) -> Callable[..., list[Any]]:
        return lambda *arguments: list(function(*arguments))

    scope.update({name: listing(getattr(builtins, name)) for name in ("range", "zip", "map", "filter")})
    scope.update(xrange=range, long=int, unicode=str, basestring=str, unichr=chr, izip=zip, _list=list)
    scope["_divide"] = lambda a, b: a // b if isinstance(a, int) and isinstance(b, int) else a / b
    source = re.sub(r"(?m)^(\s*|.*: *)print +([^(#\n][^#\n]*)", r"\1print(\2)", source.expandtabs())
    return ast.fix_missing_locations(AsPython2().visit(ast.parse(source, FILE)))


def load(source: str, entry: str) -> Solve:
    scope = dict(prelude())
    program = textwrap.dedent(source)
    if source.endswith(PYTHON_2_MARK):
        program = as_python_2(program, scope)

    def owners() -> list[Any]:
        own = [value for value in scope.values() if isinstance(value, type) and value.__module__ == "solution"]
        return sorted((it for it in own if hasattr(it, entry)), key=lambda it: it.__name__ != "Solution")

    try:
        # LeetCode's Python does not evaluate annotations either.
        exec(compile(program, FILE, "exec", __future__.annotations.compiler_flag), scope)
    except ModuleNotFoundError:
        raise
    except Exception:
        # A program for `isSolvable` may try a board of its own as it loads. Ours tell more.
        if "olvable" not in entry or not (owners() or entry in scope):
            raise
    if owner := next(iter(owners()), None):
        # A static method takes only the board.
        if len(inspect.signature(getattr(owner, entry)).parameters) == 1:
            return lambda board: getattr(owner, entry)(board)
        return lambda board: getattr(owner(), entry)(board)
    # Methods that were pasted without their class.
    methods = {name: it for name, it in scope.items() if inspect.isfunction(it) and it.__code__.co_varnames[:1] == ("self",)}
    if entry in methods:
        return lambda board: getattr(type("Solution", (), methods)(), entry)(board)
    return lambda board: scope[entry](board)


def describe(error: BaseException) -> str:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    message = str(error)
    if isinstance(error, SyntaxError):
        lines, message = [error.lineno or 0], error.msg
    return f"{type(error).__name__}: {message}\n{FILE}:{lines[-1] if lines else ''}"


def watched(rows: list[list[Any]], writes: list[str]) -> list[Any]:
    """The same rows, noting each write to them but none to their copies."""

    class Row(list[Any]):
        def __setitem__(self, column: Any, value: Any) -> None:  # noqa: ANN401
            for row, original in enumerate(originals):
                if original is self and isinstance(column, int):
                    writes.append(f"{row * 9 + column % 9}={value}")
            super().__setitem__(column, value)

    originals = [Row(row) for row in rows]
    return list(originals)


def verdict(returned: object) -> str:
    if returned is None:
        return "nothing"
    if isinstance(returned, int) and returned in (0, 1):
        return "true" if returned else "false"
    return f"other {returned!r}"


def grid(board: list[Any]) -> str:
    if [len(row) for row in board] != [9] * 9:
        return f"other {board!r}"
    cells = [cell for row in board for cell in row]
    symbols = [cell if isinstance(cell, str) and cell in SYMBOLS else "?" for cell in cells]
    odd = repr(cells[symbols.index("?")]) if "?" in symbols else ""
    return "grid " + "".join(symbols) + odd


def answer(solve: Solve, line: str, order: dict[str, Any]) -> str:
    writes: list[str] = []
    rows: list[list[Any]] = [list(row) for row in line.split("/")]
    if order["problem"] == "solvable":
        rows = [[None if cell == "." else int(cell) for cell in row] for row in rows]
    board = watched(rows, writes) if order["watch"] else rows
    returned = solve(board)
    record = grid(board) if order["problem"] == "37" else verdict(returned)
    return record[:200] + ("\n" + " ".join(writes[:1000]) if order["watch"] else "")


class Unheard(io.StringIO):
    """Drops an edit's prints, of which an endless loop can make hundreds of megabytes."""

    def write(self, text: str) -> int:
        return len(text)


def passes(source: str, order: dict[str, Any]) -> bool:
    lines_left = 0

    def count(frame: Any, *_: object) -> Any:  # noqa: ANN401
        nonlocal lines_left
        lines_left -= 1
        if lines_left < 0:
            raise KeyboardInterrupt
        return count

    def within_its_lines(work: Callable[..., Any], *arguments: object) -> Any:  # noqa: ANN401
        nonlocal lines_left
        lines_left = order["editMs"] * LINES_PER_MS
        sys.settrace(lambda frame, *_: count if frame.f_code.co_filename == FILE else None)
        try:
            return work(*arguments)
        finally:
            sys.settrace(None)

    sys.stdout = sys.stderr = Unheard()
    try:
        solve = within_its_lines(load, source, order["entry"])
        cases = zip(order["boards"].split(), order["expected"])  # noqa: B905
        return all(within_its_lines(answer, solve, line, order) == expected for line, expected in cases)
    except BaseException:
        return False


def main(order_json: str) -> None:
    order = json.loads(order_json)
    with open(1, "w", encoding="utf-8", errors="replace", closefd=False) as out:
        sys.stdout = sys.stderr = out
        sys.setrecursionlimit(1_500 if order["edits"] else 10_000)

        def report(record: str) -> None:
            print(FENCE + record + FENCE, end="", file=out, flush=True)

        prelude()
        report("ready")
        if order["edits"]:
            for edit in order["edits"]:
                report("passes" if passes(edit, order) else "fails")
            return None
        solve = None
        for line in order["boards"].split():
            try:
                solve = solve or load(order["source"], order["entry"])
                report(answer(solve, line, order))
            except ModuleNotFoundError as error:
                return report(f"lacks {error.name}")
            except BaseException as error:
                if not solve:
                    return report(f"unloadable {describe(error)}")
                report(f"error {describe(error)}")
                if isinstance(error, (RecursionError, MemoryError)):
                    return None


if __name__ == "__main__":
    whole = json.loads(Path("order.json").read_text(encoding="utf-8"))
    # The arguments are the folders of edits.
    whole["edits"] = [Path(folder, FILE).read_text(encoding="utf-8") for folder in sys.argv[1:]]
    main(json.dumps(whole))
