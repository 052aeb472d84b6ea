"""Pexeso: turn two cards, and keep them if they are alike."""

from collections import Counter
from collections.abc import Sequence
from math import isqrt
from typing import Self

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Best, Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Prompt, Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.engine.state import State
from bonaparte_tui.kit.grid import square_name
from bonaparte_tui.kit.pictures import PICTURES, Picture
from bonaparte_tui.scenes.pairs import Pairs

MOST_MISSES = {1: 100, 2: 1000}  # in a row, by revision. One match in five played without memory reaches a hundred


class Pexeso(State[str]):
    """An action is the place of the card to be turned."""

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.players, self.to_move = setup.players, 0
        pictures = PICTURES[: setup.number("pairs")]
        self.side = isqrt(2 * len(pictures))
        self.places = tuple(square_name(file, rank) for rank in range(self.side) for file in range(self.side))
        self.cards = dict(zip(self.places, referee.chance.shuffled(pictures * 2), strict=True))
        self.won: list[tuple[Picture, ...]] = [()] * self.players
        self.face_up: dict[str, Picture] = {}
        self.shown_in: dict[str, tuple[int, ...]] = {}  # the turns in which each lying card was seen
        self.turns = self.misses = 0
        self.most_misses = MOST_MISSES[setup.revision]

    @property
    def mid_turn(self) -> bool:
        return len(self.face_up) == 1

    def actions(self) -> list[str]:
        if self.misses == self.most_misses:
            return []
        return [place for place in self.cards if place not in self.face_up] if self.mid_turn else list(self.cards)

    def apply(self, action: str, referee: Referee) -> None:
        if not self.mid_turn:
            self.face_up = {}
        self.face_up[action] = self.cards[action]
        self.shown_in[action] = (*self.shown_in.get(action, ()), self.turns)
        referee.mark([action])
        if self.mid_turn:
            return
        seat, (first, second) = self.to_move, self.face_up.values()
        self.turns += 1
        if first == second:
            for place in self.face_up:
                del self.cards[place], self.shown_in[place]
            self.won[seat] += (first,)
            self.misses = 0
            referee.say("pexeso.finds", seat=seat, picture=first)
        else:
            self.misses += 1
            self.to_move = (seat + 1) % self.players
            referee.say("pexeso.misses", seat=seat)
        if self.players > 1:
            referee.show(self, Beat.LOOK)

    def outcome(self) -> Outcome | None:
        if self.actions():
            return None
        gave_out = msg("pexeso.too_long", count=self.most_misses) if self.cards else None
        if self.players == 1:
            reason = gave_out or msg("pexeso.alone", count=self.turns)
            return Outcome(() if gave_out else (0,), (self.turns,), reason, Best.LOWEST)
        scores = [len(pairs) for pairs in self.won]
        return Outcome.by_score(scores, gave_out or msg("pexeso.most_pairs", count=max(scores)))

    def equipment(self) -> Counter[Picture]:
        return Counter([*self.cards.values(), *(picture for pairs in self.won for picture in pairs * 2)])

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if picks[-1] not in self.places:
            return None
        return msg("pexeso.already_up" if picks[-1] in self.cards else "pexeso.gone")

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        return Scene(
            Pairs(self.side, frozenset(self.cards), dict(self.face_up)),
            tuple(Standing(msg("pexeso.pairs", count=len(pairs))) for pairs in self.won),
            msg("common.move_number", number=self.turns + bool(self.actions())),
            (msg("pexeso.left", count=len(self.cards) // 2),),
        )

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if self.mid_turn:
            return Prompt(msg("pexeso.ask_second", picture=next(iter(self.face_up.values()))))
        return Prompt(msg("pexeso.ask_again" if self.turns and not self.misses else "pexeso.ask_first"))

    def secrets(self, seat: int | None) -> list[Picture]:
        shown = {self.cards[place] for place in self.shown_in}
        return [picture for picture in self.cards.values() if picture not in shown]

    def resample(self, seat: int, chance: Chance) -> Self:
        unseen, twin = [place for place in self.cards if place not in self.shown_in], self.copy()
        twin.cards.update(zip(unseen, chance.shuffled(sorted(self.cards[place] for place in unseen)), strict=True))
        return twin


start = Pexeso
