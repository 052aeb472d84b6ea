"""Pexeso, the game of finding pairs."""
