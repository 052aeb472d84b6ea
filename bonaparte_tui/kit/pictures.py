"""The pictures on pexeso cards."""

from typing import NamedTuple

from bonaparte_tui.engine.message import Message, msg


class Picture(NamedTuple):
    name: str

    def message(self) -> Message:
        return msg(f"pexeso.picture.{self.name}")


# Recorded shuffles depend on this order, and a smaller game takes the first few.
_NAMES = """
    heart star sun moon flower house note crown flag horse clover smile snowflake lightning butterfly mountain
    scissors die tower tree diamond wave target arrow glasses cactus horseshoe ladder clock pencil phone cross
"""
PICTURES = tuple(map(Picture, _NAMES.split()))
