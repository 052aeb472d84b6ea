"""Ludo and the other races along a track."""
