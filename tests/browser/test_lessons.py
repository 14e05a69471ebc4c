import pytest


@pytest.mark.shared_tab
def test_a_double_tap_never_skips_a_step(phone):
    phone.open("#lessons?name=cards")
    # The second step only tells, so its Next is ready under the finger.
    phone.double_tap("Next").shows("2 of 6", "#lesson")
    phone.double_tap("Next").double_tap("21").shows("Not quite.")
    phone.double_tap("11").shows("Right.").shows("3 of 6", "#lesson")
    phone.open("#lessons?name=cards&step=6").shows("6 of 6", "#lesson")
    phone.double_tap("Next").shows("Well done.")
