"""Plays policies against each other, and checks the advice against published figures."""
