"""Backgammon and the other games on its board."""
