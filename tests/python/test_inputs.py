"""The forms in which Python gives puzzles and options, and what is said of bad ones."""

import array
import io
import warnings
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy
import pytest
import samotnik
import sympy
from samotnik import peg, rook, slide

ROWS = [[1, 2, 3], [4, 0, 6], [7, 5, 8]]
POSITION = "1 2 3/4 0 6/7 5 8"


class Table:
    """As pandas has it: iteration gives the columns' names."""

    def __iter__(self):
        return iter(range(3))

    def __array__(self):
        return numpy.array(ROWS)


class Sparse(dict):
    """As SciPy has one: a dict, though it does not keep its cells there."""

    def toarray(self):
        return numpy.array(ROWS)


class Lazy(dict):
    def items(self):
        return [("position", POSITION)]


@pytest.mark.parametrize(
    "puzzle",
    [
        POSITION,
        POSITION.encode(),
        ROWS,
        ["1 2 3", "4 0 6", "7 5 8"],
        list("123406758"),
        tuple(map(tuple, ROWS)),
        sum(ROWS, []),
        (iter(row) for row in ROWS),
        array.array("b", sum(ROWS, [])),
        numpy.array(ROWS, numpy.uint8),
        numpy.array(ROWS, float),
        numpy.array(ROWS).T.copy().T,
        [numpy.array(row) for row in ROWS],
        [[numpy.int16(tile) for tile in row] for row in ROWS],
        sympy.Matrix(ROWS),
        sympy.Matrix(ROWS) * 1.0,
        [[Fraction(tile) for tile in row] for row in ROWS],
        Table(),
        Sparse(),
        Lazy(),
        numpy.array(ROWS, numpy.longdouble),
        io.StringIO("1 2 3\r\n4 0 6\r\n7 5 8\r\n"),
        {"position": POSITION},
        slide.show(POSITION),
    ],
)
def test_each_form_gives_the_same_position(puzzle):
    assert slide.show(puzzle).position == POSITION


def test_weights_and_counts_may_be_any_integer():
    large = 7**6000
    result = rook.permanent([[large, -3], [2**63, -5]])
    assert result.weighted
    assert result.count == -5 * large - 3 * 2**63
    assert rook.permanent(result).count == result.count
    matrix = sympy.Matrix(4, 4, lambda i, j: (i - 2 * j) ** 31)
    assert rook.permanent(matrix).count == matrix.per()
    assert rook.permanent(numpy.array([[2**64 - 1]], dtype=numpy.uint64)).count == 2**64 - 1
    assert rook.count(numpy.array([[-10.0], [1.0]])).rooks == [1, -9]
    assert rook.permanent([[Fraction(10**30)]]).count == 10**30
    for k in (2, "n/2"):
        assert next(rook.sequence("nxn", k=k, range=range(4, 5))).count == 72
    with pytest.raises(ValueError, match="row 1, column 2: 1.5 is a fraction"):
        rook.permanent([[1, Fraction(3, 2)]])


def test_boards_come_as_arrays_too():
    assert rook.permanent(~numpy.eye(10, dtype=bool)).count == 1334961
    assert rook.permanent(sympy.ones(5) - sympy.eye(5)).count == 44
    assert rook.permanent([[sympy.Ne(i, j) for i in range(4)] for j in range(4)]).count == 9
    assert rook.permanent(["011", "101", "110"]).count == 2
    assert peg.show(("oo.", "_oo")).position == "oo./_oo"
    assert peg.solve(numpy.array([[1, 1, 0]])).moves == ["a1-c1"]


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
def test_a_batch_takes_the_rows_of_any_array():
    for table in (Table(), Sparse(), sympy.Matrix(ROWS), numpy.matrix(ROWS)):
        assert [row.inversions for row in samotnik.batch(slide.swaps, table)] == [0, 1, 1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_path_is_read_by_the_library(encoding):
    path = Path("gifts \udcff.csv")
    path.write_text(";Zoë;Bo\r\nZoë;0;1\r\nBo;1;0\r\n", encoding)
    assert rook.show(path).row_names == ["Zoë", "Bo"]


def test_options_take_pythons_own_values():
    Path("goal").write_text("0 1\n2 3\n")
    for goal in (Path("goal"), "first", [[0, 1], [2, 3]], numpy.arange(4).reshape(2, 2)):
        assert slide.solve("1 0/2 3", goal=goal).length == 1
    assert slide.show(range(6), size=(2, 3), goal="first").position == "0 1 2/3 4 5"
    assert rook.count("4x4", k=numpy.int64(2), memory=2**26, time_limit=Decimal("99.9")).count == 72
    assert rook.stirling(sympy.Integer(5), k=2).count == 15
    assert rook.placement([{1, 3}, {2}]).cells == [[1, 3]]
    assert peg.apply("english", moves=["d2-d4", "f3-d3"]).position.count("o") == 30
    assert [term.n for term in rook.sequence("nxn", range=range(2, 5))] == [2, 3, 4]


def test_an_earlier_result_keeps_what_it_states():
    scrambled = slide.scramble("3x3", goal="spiral", metric="multi", distance=9)
    assert slide.solve(scrambled).length == 9


def holding_itself():
    rows = []
    rows.append(rows)
    return rows


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: slide.solve([[1, 2], [2, 0]]), "`goal`"),
        (lambda: slide.solve("3x3", time_limit="soon"), "`time_limit`: 'soon' is not a time"),
        (lambda: rook.count("3x3", as_="tex"), "`as_`: 'tex' is not a choice"),
        (lambda: rook.count("3x3", k=-(10**30)), "'-1000000000000000000000000000000"),
        (lambda: slide.solve("3x3", fast=True, all=True), "`fast` contradicts"),
        (lambda: slide.solve([[1, 2], [3]]), "row 2"),
        (lambda: slide.solve([[1, 2.5], [3, 0]]), "row 1, column 2"),
        (lambda: rook.show([[1, float("nan")]]), "row 1, column 2"),
        (lambda: rook.show([[1, 1 + Fraction(1, 10**30)]]), "row 1, column 2"),
        (lambda: rook.show(sympy.Matrix([[sympy.Symbol("x")]])), "row 1, column 1"),
        (lambda: rook.show([[1, 1j]]), "row 1, column 2"),
        (lambda: slide.swaps([2, object(), 1]), "column 2"),
        (lambda: rook.count("3x3", where=lambda i, j: i != j), "`where`"),
        (lambda: slide.solve({(0, 0): 1, (0, 1): 0}), "list of rows"),
        (lambda: slide.scramble((3, 4)), '"3x4"'),
        (lambda: samotnik.verify([slide.check(ROWS)] * 2), "samotnik.batch"),
        (lambda: slide.solve(object()), "neither text nor a list"),
        (lambda: slide.solve(None), "neither text nor a list"),
        (lambda: slide.solve({1, 2, 3, 0}), "neither text nor a list"),
        (lambda: slide.solve("1 2/3 0\0 5"), "NUL"),
        (lambda: slide.solve("1 2/\ud800 0"), "surrogate"),
        (lambda: slide.solve(holding_itself()), "too deeply"),
        (lambda: slide.solve(Path("absent")), "absent"),
        (lambda: slide.solve(""), "empty"),
        (lambda: slide.solve("1 2/3 0\n1 2/0 3"), "samotnik.batch(samotnik.slide.solve"),
        (lambda: slide.solve(["1 2/3 0", "1 2/0 3"]), "samotnik.batch"),
        (lambda: rook.sequence("nxn", range=range(1, 9, 2)), "gaps"),
    ],
)
def test_bad_input_is_a_value_error_in_pythons_words(call, words):
    with pytest.raises(samotnik.InputError) as raised:
        call()
    assert isinstance(raised.value, ValueError)
    assert words in str(raised.value)
    assert "--" not in str(raised.value)
    assert rook.bell(3).count == 5


def test_an_error_has_its_place_as_data():
    with pytest.raises(samotnik.InputError) as raised:
        rook.count("3x3", where="i+*")
    fault = raised.value.result.fault
    assert (fault.option, fault.column, fault.line) == ("where", 3, None)


def test_a_files_name_as_text_gets_a_hint():
    Path("boards.txt").write_text("11/11")
    with pytest.raises(ValueError, match=r"pathlib.Path\('boards.txt'\)"):
        rook.count("boards.txt")
    with pytest.raises(ValueError, match=r"pathlib.Path\('boards.txt'\)"):
        next(samotnik.batch(rook.count, "boards.txt"))


def test_a_reason_spells_an_option_as_a_keyword():
    assert 'goal="first"' in slide.check("1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15").reason


def test_a_failure_of_the_system_is_no_value_error():
    with pytest.raises(OSError, match="absent"):
        rook.permanent("5x5", checkpoint=Path("absent/folder/saved"))


def test_a_warning_points_at_the_caller_and_may_be_made_an_error():
    with pytest.warns(samotnik.SamotnikWarning, match="`where`") as heard:
        assert rook.permanent("4x4", where="gcd(i,j)").count == 24
    assert [warning.filename for warning in heard] == [__file__]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        with pytest.raises(samotnik.SamotnikWarning):
            rook.permanent("4x4", where="gcd(i,j)")


def test_only_a_path_names_a_file(tmp_path):
    goal = tmp_path / "goal.txt"
    goal.write_text("0 1/2 3")
    assert slide.show("1 0/2 3", goal=goal).goal == "0 1/2 3"
    with pytest.raises(ValueError, match="an object does not fit"):
        slide.show("1 0/2 3", goal={"file": str(goal)})
