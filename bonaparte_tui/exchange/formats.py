"""The formats in which a match can be written."""

JSON, PGN, PDN, FEN = FORMATS = ("json", "pgn", "pdn", "fen")
