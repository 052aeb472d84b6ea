"""Text files in whichever encoding people have them."""

from collections.abc import Sequence

from charset_normalizer import from_bytes

from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.storage.files import read_bytes, tidied

ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1250", "cp1251", "cp1252", "latin_1")
# A few names among moves resemble any language a little, and the library would choose an encoding by that noise.
LANGUAGE_THRESHOLD = 0.6
MESS_THRESHOLD = 100  # a garbled name is no reason to refuse the moves
# The library rates "Peña" in Latin-1 and "Peńa" in Windows-1250 alike. Among its equals, these letters decide.
USUAL_IN_NAMES = "čćďěłňřůąęőČĎŁŘ" + "àãåñÅ"


def read_text(name: str, megabytes: int, encodings: Sequence[str] = ENCODINGS) -> str:
    data = read_bytes(name, megabytes)
    readings = from_bytes(
        data, cp_isolation=list(encodings), threshold=MESS_THRESHOLD, language_threshold=LANGUAGE_THRESHOLD
    )
    text = min(sorted(readings, key=lambda reading: -sum(map(str(reading).count, USUAL_IN_NAMES))), default=None)
    if text is None:
        raise BadInput("storage.not_text", file=name)
    return tidied(str(text))
