"""Card games in which a hand is bettered by exchanging with the table."""
