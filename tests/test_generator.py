import json
import os
import subprocess
import sys

import pytest

from muggins.engine import tables
from tools import batches
from tools.dev import ROOT
from tools.generate import __main__ as generator
from tools.generate import forms

SMALL = generator.Sizes(
    throws=300,
    every=910,
    deals=(6, 6),
    allowance_deals=2,
    near_deals=(3, 3),
    reach=6,
    other_forms=forms.Sizes(deals=(60,), positions=1),
)

# It runs in a process of its own, since this one remembers answers from the tables that ship.
ASK = """
import json, pathlib, sys, muggins
from muggins.engine import tables
tables.folder = pathlib.Path(sys.argv[1])
throw = muggins.discard("5H 5D 5C JS 2H 9D", dealer=True).best
lead = muggins.play("A 4 6 K", dealer=False, score="117-116").best
ahead, behind = (
    muggins.discard("5H 5D 6C 7S KH QD", dealer=False, score=score).best
    for score in ("119-115", "115-119")
)
print(json.dumps([sorted(map(str, throw.cards)), lead.chances, ahead.win, behind.win]))
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.json")}


@pytest.fixture
def into(tmp_path, monkeypatch):
    """A folder with an old table in it. Whatever a test does, those that ship stay in use."""
    monkeypatch.setattr(batches, "WORK", tmp_path / "work")
    (tmp_path / "opponent.json").write_text("old")
    shipped, opponent = contents(tables.folder), tables.opponent()
    yield tmp_path
    assert contents(tables.folder) == shipped
    assert tables.opponent() == opponent


@pytest.mark.slow
def test_a_small_run_makes_every_table_and_the_engine_answers_from_them(into):
    generator.generate(into, SMALL)
    made, shipped = contents(into), contents(tables.folder)
    assert made.keys() == shipped.keys()
    assert all(made[name] != shipped[name] for name in made)
    assert json.loads(made["score.json"])["corrections"]

    env = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    said = subprocess.check_output([sys.executable, "-c", ASK, into], env=env)
    throw, chances, ahead, behind = json.loads(said)
    assert throw == ["2H", "9D"]
    assert sum(chances) == pytest.approx(1)
    assert 0 < behind < ahead < 1


def test_a_run_that_fails_changes_nothing(into, monkeypatch):
    def fail(*_):
        assert tables.opponent().weights == generator.PLAIN.weights  # the draft is what is read
        raise MemoryError

    monkeypatch.setattr(generator, "in_batches", fail)
    with pytest.raises(MemoryError):
        generator.generate(into, SMALL)
    assert contents(into) == {"opponent.json": b"old"}
