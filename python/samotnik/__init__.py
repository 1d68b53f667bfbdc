"""Solves, counts and proves sliding tiles, Twisting Rings, peg solitaire and rook placements.

    >>> import samotnik
    >>> samotnik.slide.solve([[8, 6, 7], [2, 5, 4], [3, 0, 1]]).length
    31

Each family of puzzles is a module, and each of its verbs is a function: see help(samotnik.slide).
A puzzle is text, nested lists, an array, a pathlib.Path, or an earlier result. "Impossible" and
"unknown" are results, told by their `status`; bad input raises a ValueError.
"""

from . import _engine
from ._ask import batch as batch
from ._catalogue import *  # noqa: F403 - the families, `verify` and the common classes of results
from ._inputs import InputError as InputError
from ._inputs import Puzzle as Puzzle
from ._watch import Progress as Progress
from ._watch import SamotnikWarning as SamotnikWarning

__version__: str = _engine.VERSION

# Help, tracebacks and pickles then name them as users do.
for _exported in list(globals().values()):
    if callable(_exported) and _exported is not Puzzle:
        _exported.__module__ = __name__
