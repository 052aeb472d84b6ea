"""What a card shows, on any table."""

from collections.abc import Iterable
from typing import TypeAlias

from bonaparte_tui.kit.cards import Card, SuitSign

Face: TypeAlias = Card | SuitSign | None  # None is a card's back


def faces_text(faces: Iterable[Face]) -> str:
    return " ".join("##" if face is None else str(face) for face in faces) or "-"
