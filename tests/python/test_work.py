"""Batches, progress, interrupts, threads and processes. No test here depends on a time."""

import io
import itertools
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy
import pytest
import samotnik
from samotnik import batch, rook, slide
from tqdm import tqdm

HARDEST = "8 6 7/2 5 4/3 0 1"
ENDLESS = {"method": "dense", "threads": 1}  # for a 36x36 permanent: some minutes


class StopError(Exception):
    pass


def lengths(results):
    return [result.length for result in results]


def at_distances(distances):
    return [slide.scramble("3x3", distance=distance).position for distance in distances]


def test_a_batch_takes_any_iterable_a_text_or_files():
    positions = at_distances(range(25))
    stack = numpy.array([position.replace("/", " ").split() for position in positions], int)
    Path("all").write_text("\n".join(positions))
    for puzzles in (positions, iter(positions), "\n".join(positions), Path("all"), stack):
        assert lengths(batch(slide.solve, puzzles)) == list(range(25))
    assert lengths(batch(slide.solve, stack.reshape(-1, 3, 3))) == list(range(25))
    assert lengths(batch(slide.solve, [Path("all"), HARDEST])) == [*range(25), 31]
    assert lengths(batch(slide.solve, io.StringIO("1 2\n0 3\n\n1 2\n3 0\n"))) == [1, 0]
    assert list(batch(slide.solve, [])) == []


def test_a_list_that_changes_is_copied_each_time_that_it_comes():
    def growing():
        row = []
        for _ in range(3):
            row.append(1)
            yield [row]

    assert [result.count for result in batch(rook.permanent, growing())] == [1, 2, 3]


@pytest.mark.parametrize("bad", ["1 0/2 0", object(), [[1, 2], [0, 3j]], {0, 1, 2, 3}])
def test_a_batch_goes_on_after_a_bad_puzzle(bad):
    results = batch(slide.solve, ["1 2/0 3", bad, "1 2/3 0"])
    assert next(results).length == 1
    with pytest.raises(ValueError, match="index 1"):
        next(results)
    assert lengths(results) == [0]


def test_a_batch_checks_its_verb_and_keywords_at_once():
    with pytest.raises(TypeError, match="goall"):
        batch(slide.solve, [], goall="first")
    with pytest.raises(TypeError, match="takes no puzzle"):
        batch(rook.bell, [1, 2])


def test_results_are_made_as_they_are_asked_for_and_streams_may_alternate():
    endless = batch(slide.scramble, "3x3", count=10**15, seed=1)
    placements = rook.list("20x20", k=20)
    pairs = list(itertools.islice(zip(endless, placements, strict=False), 50))
    assert [scramble for scramble, _ in pairs] == slide.scramble("3x3", count=50, seed=1)
    assert len({str(placement.cells) for _, placement in pairs}) == 50


def test_tables_are_kept_but_do_not_count_against_another_limit_or_verb():
    def nodes(memory):
        return sum(result.nodes for result in batch(slide.solve, puzzles, threads=1, memory=memory))

    puzzles = slide.scramble("4x4", count=100, seed=1)
    samotnik.tables.build("4x4")
    nodes("300M")
    with_tables = nodes("300M")
    samotnik.tables.clear("4x4")
    assert nodes("300M") == with_tables
    assert "`memory`" not in (slide.census("3x4", memory="300M", time_limit=0.1).reason or "")
    assert slide.solve(slide.scramble("50x50", seed=1), fast=True, memory="32M").status == "solved"


def test_a_new_folder_for_tables_is_heeded(monkeypatch):
    samotnik.tables.list()
    monkeypatch.setenv("SAMOTNIK_CACHE", os.getcwd())
    assert samotnik.tables.list().folder == os.getcwd()


def test_progress_counts_the_steps_of_a_stage_and_an_exception_cancels():
    def watch(progress):
        if progress.total and progress.done:
            raise StopError(progress)

    with pytest.raises(StopError) as raised:
        rook.permanent("36x36", progress=watch, **ENDLESS)
    text, done, total = raised.value.args[0]
    assert 0 < done < total
    assert "counting" in text


def test_progress_counts_the_results_of_a_batch():
    reports = []
    assert len(list(batch(slide.solve, [HARDEST] * 7, progress=reports.append))) == 7
    assert {report.total for report in reports} == {7}
    assert [report.done for report in reports] == sorted(report.done for report in reports)
    assert reports[-1].done == 7
    with tqdm(file=io.StringIO()) as bar:
        slide.scramble("3x3", count=5, progress=bar)
    assert (bar.n, bar.total) == (5, 5)


@pytest.mark.parametrize("progress", [True, False, tqdm])
def test_progress_that_is_no_function_or_bar_is_refused_at_once(progress):
    with pytest.raises(TypeError, match="`progress`"):
        batch(slide.solve, [HARDEST], progress=progress)


def test_a_progress_function_may_ask_too():
    counts = []
    slide.solve(HARDEST, progress=lambda _: counts.append(slide.solve("1 2/0 3").length))
    assert set(counts) == {1}


def test_explain_tells_the_plan(capsys):
    assert rook.count("staircase:5", explain=True).estimated_seconds >= 0
    assert capsys.readouterr().out.startswith("Method: ")


def test_another_thread_runs_meanwhile_and_ctrl_c_keeps_the_checkpoint():
    def interrupt_once_it_works():
        while len(os.listdir("/proc/self/task")) <= threads_before + 1:
            pass
        os.kill(os.getpid(), signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts without it
    threads_before = len(os.listdir("/proc/self/task"))
    other = threading.Thread(target=interrupt_once_it_works)
    other.start()
    with pytest.raises(KeyboardInterrupt):
        rook.permanent("44x44", method="dense", threads=2, checkpoint=Path("saved"))
    other.join()
    assert Path("saved").stat().st_size > 0
    assert rook.permanent("4x4").count == 24


def test_threads_ask_at_once():
    positions = at_distances(range(31)) * 4
    with ThreadPoolExecutor(8) as pool:
        assert lengths(pool.map(slide.solve, positions)) == list(range(31)) * 4


def test_threads_share_an_iterator():
    results = batch(slide.solve, [HARDEST] * 500)
    with ThreadPoolExecutor(4) as pool:
        shares = list(pool.map(list, [results] * 4))
    assert sorted(result.argument for share in shares for result in share) == list(range(500))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_processes_ask_while_their_parent_has_a_question_open(method):
    positions = at_distances([3, 17, 31])
    still_open = batch(slide.solve, positions)
    assert next(still_open).length == 3
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert lengths(pool.map(slide.solve, positions)) == [3, 17, 31]
        with pytest.raises(samotnik.InputError):
            pool.apply(slide.solve, ["1 0/2 0"])
    assert lengths(still_open) == [17, 31]
