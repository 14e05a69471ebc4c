"""What is best. `advice.py` is its only door."""
