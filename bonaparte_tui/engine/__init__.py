"""Turns, chance, records and the catalogue: what every game stands on."""
