"""Fishing games: a card from the hand takes cards from the table."""
