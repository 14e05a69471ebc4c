"""Drills, and what a learner still gets wrong."""
