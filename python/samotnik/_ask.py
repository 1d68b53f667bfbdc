"""The one way into the library. Each verb's function describes its question, and calls `ask`."""

import keyword
import os
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar, overload

from . import _engine
from ._inputs import (
    InputError,
    Puzzle,
    is_one_source,
    plain_cell,
    plain_option,
    plain_puzzle,
    plain_puzzles,
    unless_record,
)
from ._record import BaseResult, make_result
from ._watch import ProgressSink, Watcher, warn


@dataclass(frozen=True, eq=False)
class Verb:
    family: str
    name: str
    reads_puzzles: bool
    streams: bool
    repeats_by: str  # the option that says how many results to give, if it has one


@dataclass(frozen=True)
class _Many:
    """Stands in a verb's call where one puzzle would."""

    puzzles: Any


# Engines that are not in use, each with the settings under which it built its tables. Those count
# against later limits, so no other limit or verb inherits them. A list's pop and append are
# atomic, and so there is no lock for a fork to leave held.
_idle: dict[Verb, list[tuple[object, _engine.Engine]]] = {}

_READ_ONCE_BY_AN_ENGINE = ("SAMOTNIK_CACHE", "XDG_CACHE_HOME")


def _take_engine(verb: Verb, settings: object) -> _engine.Engine:
    try:
        its_settings, engine = _idle.setdefault(verb, []).pop()
        if its_settings == settings:
            return engine
    except IndexError:
        pass
    return _engine.Engine(" ".join(keyword.kwlist))


def _expected(verb: Verb, puzzles: Any, sources: int, repeats: Any) -> int | None:
    if verb.streams or (isinstance(puzzles, _Many) and is_one_source(puzzles.puzzles)):
        return None
    return sources * (repeats if isinstance(repeats, int) else 1)


def _sources(verb: Verb, puzzle: object) -> Iterable[object]:
    if isinstance(puzzle, _Many):
        return plain_puzzles(puzzle.puzzles)
    return [plain_puzzle(puzzle)] if verb.reads_puzzles else []


def _answer(
    verb: Verb, puzzle: object, options: dict[str, object], progress: ProgressSink | None
) -> Generator[Any, None, None]:
    """Yields None once the question is copied, and then its results, whatever their status."""
    options = {name: unless_record(value) for name, value in options.items()}
    keeps_figure = options["figure"] is not None
    options["figure"] = options["figure"] or "steps"
    watcher = Watcher(progress)
    settings = (str(options["memory"]), *map(os.environ.get, _READ_ONCE_BY_AN_ENGINE))
    engine = _take_engine(verb, settings)
    figure: list[bytes] = []
    try:
        sources = engine.ask(
            verb.family, verb.name, _sources(verb, puzzle), plain_cell, options, plain_option
        )
        watcher.expected = _expected(verb, puzzle, sources, options.get(verb.repeats_by))
        yield None
        while sources or not verb.reads_puzzles:
            # Only the main thread handles signals; others need not wait for the GIL.
            is_watched = (
                progress is not None or threading.current_thread() is threading.main_thread()
            )
            answer = engine.next(watcher.observe, is_watched, keeps_figure)
            if answer is None:
                break
            watcher.results += 1
            fields, pieces, own_figure = answer
            figure = figure if own_figure == figure else own_figure  # one copy serves a stream
            yield make_result(fields, pieces, figure)
        watcher.finish()
    finally:
        engine.close()
        _idle[verb].append((settings, engine))


def _hint(puzzle: object) -> str:
    """What was probably meant by a puzzle that was refused."""
    match puzzle:
        case str(name) | _Many(str(name)) if os.path.isfile(name):
            return f"to read the file, give pathlib.Path({name!r}); as a puzzle, "
        case [int(rows), int(columns)] if min(rows, columns) > 0:
            return f'for a size, give "{rows}x{columns}"; as a puzzle, '
        case [BaseResult(), *_]:
            return "for a list of results, use samotnik.batch; as a puzzle, "
    return ""


def _raise_fault(result: BaseResult, puzzle: object) -> BaseResult:
    """Returns a result that is no error. One that a limit cut short is an honest "unknown"."""
    fault = result.get("fault")
    if fault is None or fault["kind"] == "limit":
        return result
    if fault["kind"] == "system":
        raise OSError(result["error"])
    hint = "" if "option" in fault else _hint(puzzle)
    place = f"in the puzzle at index {result['argument']}, " if "argument" in result else ""
    error = InputError(hint + place + result["error"])
    error.result = result
    raise error


class _Results(Iterator[BaseResult]):
    """Unlike a generator, it can go on after an error, and threads can share it."""

    def __init__(self, results: Iterator[BaseResult], puzzle: object) -> None:
        self._results = results
        self._puzzle = puzzle
        self._lock = threading.RLock()

    def __next__(self) -> BaseResult:
        with self._lock:
            return _raise_fault(next(self._results), self._puzzle)

    def __repr__(self) -> str:
        return "<iterator of samotnik results>"


def _only(verb: Verb, puzzle: object, results: Iterator[BaseResult]) -> BaseResult:
    first = _raise_fault(next(results), puzzle)
    second = next(results, None)
    if second is not None and "fault" not in _raise_fault(second, puzzle):
        name = f"samotnik.{verb.family}.{verb.name}".rstrip(".")
        raise InputError(f"the input holds more than one; use samotnik.batch({name}, ...)")
    if second is not None:
        warn(second["reason"])
    return first


def ask(
    verb: Verb, puzzle: object, options: dict[str, object], progress: ProgressSink | None
) -> Any:
    """Gives an iterator for a batch or a stream, a list if it repeats, and else one result."""
    if not verb.reads_puzzles and any(isinstance(value, _Many) for value in options.values()):
        raise TypeError(f"{verb.family}.{verb.name} takes no puzzle; call it in a loop instead")
    results = _answer(verb, puzzle, options, progress)
    next(results)
    if verb.streams or isinstance(puzzle, _Many):
        return _Results(results, puzzle)
    try:
        if options.get(verb.repeats_by) is None:
            return _only(verb, puzzle, results)
        return [_raise_fault(result, puzzle) for result in results]
    finally:
        results.close()


_P = ParamSpec("_P")
_R = TypeVar("_R", bound=BaseResult)


@overload
def batch(
    verb: Callable[Concatenate[Puzzle, _P], _R],
    puzzles: Puzzle,
    /,
    *_: _P.args,
    **options: _P.kwargs,
) -> Iterator[_R]: ...
@overload
def batch(
    verb: Callable[..., _R | Iterable[_R]], puzzles: Puzzle, /, **options: Any
) -> Iterator[_R]: ...
def batch(verb: Callable[..., Any], puzzles: Puzzle, /, *_: Any, **options: Any) -> Any:
    """Answers many puzzles, on every core and with one set of tables.

    `verb` is a function that takes a puzzle, such as samotnik.slide.solve, and the options are
    its own. `puzzles` is an iterable of them, or one text or pathlib.Path that holds many.

    It returns an iterator over the results, in order, which are worked out as they are asked
    for. A bad puzzle raises InputError in its turn; the iterator can go on after that.
    """
    return verb(_Many(puzzles), *_, **options)
