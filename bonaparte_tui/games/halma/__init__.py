"""Halma and the other games played with its pegs."""
