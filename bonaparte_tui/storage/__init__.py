"""Saved matches and remembered choices."""
