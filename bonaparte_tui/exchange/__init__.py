"""Matches in and out of files: our own records, PGN and FEN for chess, and PDN for draughts."""
