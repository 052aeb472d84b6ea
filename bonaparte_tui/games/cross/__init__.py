"""Hunts and peg puzzles on the cross of 33 points."""
