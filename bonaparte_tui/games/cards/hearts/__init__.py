"""Trick games without bidding: those of avoiding cards, and those of plain trumps."""
