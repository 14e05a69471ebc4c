"""Generates the tables in py/muggins/engine/data."""
