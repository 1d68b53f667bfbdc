"""Python's many forms of a puzzle or an option, made into the few that the library takes."""

import operator
import os
from collections.abc import Iterable, Mapping, Set
from numbers import Rational
from typing import Any, Protocol, TypeAlias

from . import _engine
from ._record import BaseResult


class Array(Protocol):
    """A NumPy array, a SymPy matrix, or their like."""

    def tolist(self) -> Any: ...


Items: TypeAlias = Iterable[Any] | Array
File: TypeAlias = os.PathLike[str] | os.PathLike[bytes]
Puzzle: TypeAlias = str | bytes | File | Items


class InputError(ValueError):
    """A puzzle or an option is at fault. `result` has the place and the cause in its `fault`.

    It is None if the input could not even be handed to the library.
    """

    result: Any = None


# Stands for what has no plain form. The library refuses it in its turn, and names its place.
_UNFIT: dict[str, object] = {}

# The methods by which arrays give their cells. To iterate instead would give a DataFrame's
# column names, a SymPy matrix's cells without their rows, or a sparse array's keys.
_UNPACKERS = ("tolist", "toarray", "__array__")


def _is_array(value: object) -> bool:
    return any(hasattr(type(value), method) for method in _UNPACKERS)


def _is_record(value: object) -> bool:
    return isinstance(value, Mapping) and not _is_array(value)


def is_one_source(puzzles: object) -> bool:
    """Whether it is one text, file or result, rather than puzzles to iterate over."""
    is_file = isinstance(puzzles, os.PathLike) or hasattr(puzzles, "read")
    return isinstance(puzzles, str | bytes) or _is_record(puzzles) or is_file


def plain_puzzles(puzzles: Any) -> Iterable[object]:
    """Those of a batch. An array has one in each row."""
    if is_one_source(puzzles):
        return [plain_puzzle(puzzles)]
    return map(plain_puzzle, _unpack(puzzles) if _is_array(puzzles) else puzzles)


def plain_puzzle(puzzle: object) -> object:
    """A result, or a dict with a result's fields, becomes its JSON, which the library reads."""
    if isinstance(puzzle, str | list):
        return puzzle
    if isinstance(puzzle, BaseResult):
        return puzzle.to_json()
    return _engine.json(puzzle, plain_cell) if _is_record(puzzle) else puzzle


def plain_cell(value: Any) -> object:
    """One step towards numbers, text, lists and dicts. The engine asks again until it has them."""
    if _is_array(value):
        return _unpack(value)
    if hasattr(value, "__index__"):
        return operator.index(value)
    if isinstance(value, os.PathLike):
        return {"file": os.fsencode(value)}
    if hasattr(value, "read"):
        return value.read()
    if isinstance(value, Mapping):
        return dict(value.items())
    if isinstance(value, Set):
        return _UNFIT  # it has no order
    return list(value) if isinstance(value, Iterable) else _plain_number(value)


def plain_option(value: Any) -> object:
    """Holes and a partition's blocks may be sets."""
    return list(value) if isinstance(value, Set) else plain_cell(value)


def _unpack(array: Any) -> Any:
    """NumPy gives a long double back as it is."""
    cells = next(getattr(array, name) for name in _UNPACKERS if hasattr(type(array), name))()
    return _plain_number(cells) if type(cells) is type(array) else cells


def _plain_number(value: Any) -> object:
    """A fraction must not be rounded to a whole number, which the library would accept."""
    if isinstance(value, Rational) and value.denominator == 1:
        return int(value.numerator)
    try:
        real = float(value)
    except (TypeError, OverflowError):  # SymPy's true and false are no numbers
        return next((truth for truth in (False, True) if (value == truth) is True), _UNFIT)
    return _UNFIT if real.is_integer() and value not in (real, int(real)) else real


def unless_record(option: object) -> object:
    """The library takes {"file": PATH} for that file, which only a path may name here."""
    return _UNFIT if _is_record(option) else option


def file_name(path: str | File | None) -> bytes | None:
    """For an option that names a file to write."""
    return None if path is None else os.fsencode(path)


def first_and_last(span: object) -> object:
    """For an option that is typed as FIRST..LAST."""
    if not isinstance(span, range):
        return span
    if not span or span.step != 1:
        raise InputError(f"`range`: {span!r} is empty or has gaps; give one as range(1, 21)")
    return [span[0], span[-1]]
