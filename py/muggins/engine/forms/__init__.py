"""Advice in five-card, seven-card, three-player and partners."""
