"""Runs long work in batches on every core, showing progress, and resumes where it stopped."""

import gc
import multiprocessing
import os
import pickle
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from muggins.engine import tables
from tools.dev import ROOT

T = TypeVar("T")
U = TypeVar("U")

WORK = ROOT / "work"  # delete it to start afresh, and after any change to the engine
_SEEDS_IN_A_BATCH = 25


def _run(work: Callable[[T], U], tables_in: Path, job: tuple[Path, T]) -> None:
    path, batch = job
    tables.folder = tables_in
    gc.disable()  # the search makes millions of objects that live as long as the batch
    scratch = path.with_suffix(".part")
    scratch.write_bytes(pickle.dumps(work(batch)))
    scratch.replace(path)
    gc.collect(0)


def in_batches(name: str, work: Callable[[T], U], batches: Sequence[T]) -> list[U]:
    folder = WORK / name
    folder.mkdir(parents=True, exist_ok=True)
    jobs = [(folder / f"{number}.pickle", batch) for number, batch in enumerate(batches)]
    waiting, start = [job for job in jobs if not job[0].exists()], time.monotonic()
    if waiting:
        run, workers = partial(_run, work, tables.folder), min(len(waiting), os.cpu_count() or 1)
        # Spawned, so that each worker reads the tables as they are now, and remembers no answers.
        with multiprocessing.get_context("spawn").Pool(workers) as pool:
            for done, _ in enumerate(pool.imap_unordered(run, waiting), 1):
                left = (time.monotonic() - start) / done * (len(waiting) - done)
                print(
                    f"\r{name}: {done}/{len(waiting)}, {left:.0f} s left ", end="", file=sys.stderr
                )
        print(file=sys.stderr)
    return [pickle.loads(path.read_bytes()) for path, _ in jobs]


def _each(work: Callable[[str], U], seeds: list[str]) -> list[U]:
    return [work(seed) for seed in seeds]


def for_each_seed(name: str, work: Callable[[str], U], number: int, seed: str = "") -> list[U]:
    """Return the work's result for so many seeds, which are made from `seed` or else the name."""
    seeds = [f"{seed or name} {at}" for at in range(number)]
    batches = [seeds[at : at + _SEEDS_IN_A_BATCH] for at in range(0, number, _SEEDS_IN_A_BATCH)]
    return [one for batch in in_batches(name, partial(_each, work), batches) for one in batch]
