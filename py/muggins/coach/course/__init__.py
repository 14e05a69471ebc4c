"""The course. A lesson is data: `steps.py` has the kinds of step, and `marking.py` marks them."""
