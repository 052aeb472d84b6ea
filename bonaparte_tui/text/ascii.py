"""Stand-ins for signs and letters that a terminal or a person does not want."""

import codecs
import unicodedata

ASCII_SIGNS = str.maketrans(
    "♥♦♠♣●○◉◌◎◈◇•·▲▴▶▷▸▼▾◁◂◆■▣▦▮★☆☼✶✚♛♞⚄✓✗×╳↻»≈",
    "HDSCoO@.@%%..^^>>>vv<<+####****+KN#vxxx@>~",
)
PUNCTUATION = str.maketrans(
    {"–": "-", "−": "-", "„": '"', "“": '"', "”": '"', "→": "->", "←": "<-", "Σ": "=", "÷": "/"}
)
NEAREST = "bonaparte-nearest"  # an error handler for streams


def _nearest(error: UnicodeError) -> tuple[str, int]:
    """Where an encoding lacks a letter, it loses its accent."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    text = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(PUNCTUATION | ASCII_SIGNS))
    return "".join(sign if sign.isascii() else "?" for sign in text if not unicodedata.combining(sign)), error.end


codecs.register_error(NEAREST, _nearest)
