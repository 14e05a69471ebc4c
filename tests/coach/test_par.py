import pytest

from muggins.coach.par import par_holes, surpluses


def test_the_published_holes():
    assert sorted(par_holes(121)) == [18, 44, 70, 96]


@pytest.mark.parametrize(
    ("pone", "dealer", "wanted"),
    [
        (0, 0, (-8, 8)),
        (64, 61, (4, -9)),  # Michael Schell reads this position as +4 and −9
        (40, 80, (-46, 10)),
        (60, 70, (-26, 0)),
    ],
)
def test_positions(pone, dealer, wanted):
    assert surpluses(pone, dealer, 121) == wanted
