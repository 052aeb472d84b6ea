"""The cribbage table: the peg board, and under it the play or the three counts of the show."""

from dataclasses import dataclass
from typing import NamedTuple

from bonaparte_tui.engine.message import Message, Wording, msg
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.faces import faces_text


class Score(NamedTuple):
    kind: str
    times: int
    points: int

    def message(self) -> Message:
        name = msg(f"cribbage.score.{self.kind}")
        return msg("cribbage.times", count=self.times, name=name) if self.times > 1 else name


class Show(NamedTuple):
    seat: int
    is_crib: bool
    cards: tuple[Card, ...]
    scores: tuple[Score, ...]

    def title(self, words: Wording) -> str:
        return words("cribbage.crib") if self.is_crib else words.name(self.seat)


@dataclass(frozen=True, slots=True)
class CribbageTable:
    target: int
    pegs: tuple[tuple[int, int], ...]  # each seat's front and back peg
    starter: Card | None
    run: tuple[Card, ...]
    count: int
    hand: tuple[Card, ...]
    shows: tuple[Show, ...]

    def lines(self, words: Wording) -> list[str]:
        lines = [f"{words('cribbage.starter')}: {faces_text([self.starter])}"]
        for show in self.shows:
            scores = ", ".join(f"{words.of(score)} {score.points}" for score in show.scores)
            lines.append(f"{show.title(words)}: {faces_text(show.cards)}: {scores or 0}")
        if not self.shows:
            lines.append(f"{words('cribbage.count', count=self.count)}: {faces_text(self.run)}")
            lines += [words("cards.plain_hand", cards=faces_text(self.hand))] * bool(self.hand)
        return lines
