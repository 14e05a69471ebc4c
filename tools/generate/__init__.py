"""Generates the tables in py/muggins/analysis/data."""
