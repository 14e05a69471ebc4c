"""A stored review carries the name of the engine that made it."""

from zlib import crc32

from muggins import discard, play
from muggins.engine import tables
from muggins.engine.advice import ENGINE

SCORES = ("0-0", "100-108", "115-117")


def test_the_engines_name_changes_with_its_tables_and_its_answers():
    found = [discard("JC 5C 6C 7C KD QS", dealer=True, score=score) for score in SCORES]
    found += [play("4 9 K", dealer=False, played="2 8", cut="5", score=score) for score in SCORES]
    found += [play("2 4 9 K", dealer=False, cut="5", score=SCORES[-1])]
    answers = [f"{one.win:.4f}" for advice in found for one in advice.options]
    data = [path.read_text().strip() for path in sorted(tables.folder.glob("*.json"))]
    assert f"{crc32(' '.join(data + answers).encode()):08x}" == ENGINE
