"""Paměť: turn cards of one rank, and choose when to stop."""

from collections.abc import Sequence
from typing import Self

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.games.cards.common.table import CardGame
from bonaparte_tui.kit.cards import Card, Rank
from bonaparte_tui.kit.grid import square_name
from bonaparte_tui.scenes.concentration import Concentration

FILES, ROWS = 8, 4
PLACES = tuple(square_name(file, row) for row in range(ROWS) for file in range(FILES))
TAKE = "take"
POINTS = {2: 1, 3: 2, 4: 4}
MOST_MISSES = 100  # in a row


class Memory(CardGame[str]):
    """A move is the place of the card to be turned, or `TAKE`. Cards that were won lie in `pile`."""

    def begin(self, referee: Referee) -> None:
        self.cards = {place: self.stock.pop() for place in PLACES}
        self.face_up: dict[str, Card] = {}  # they stay so until the next turn's first card
        self.run = 0  # how many of them are this turn's, and alike
        self.shown_in: dict[str, tuple[int, ...]] = {}  # the turns in which each lying card was seen
        self.points = [0] * self.players
        self.turns = self.misses = 0

    @property
    def mid_turn(self) -> bool:
        return self.run > 0

    @property
    def sought(self) -> Rank:
        return next(iter(self.face_up.values())).rank

    def left_of(self, rank: Rank) -> int:
        return sum(card.rank is rank for card in self.cards.values())

    def moves(self) -> list[str]:
        places = [place for place in self.cards if not (self.run and place in self.face_up)]
        return [TAKE, *places] if self.run in POINTS else places

    def play(self, move: str, referee: Referee) -> None:
        if move == TAKE:
            self._take_run(referee)
            return
        if not self.run:
            self.face_up = {}
        card = self.face_up[move] = self.cards[move]
        self.shown_in[move] = (*self.shown_in.get(move, ()), self.turns)
        referee.mark([move])
        if card.rank is not self.sought:
            self._miss(referee)
            return
        self.run += 1
        if self.run in POINTS and self.run == self.left_of(card.rank):
            self._take_run(referee)

    def _take_run(self, referee: Referee) -> None:
        self.points[self.to_move] += POINTS[self.run]
        referee.say("pamet.takes", seat=self.to_move, cards=tuple(self.face_up.values()), count=POINTS[self.run])
        for place in self.face_up:
            self.pile.append(self.cards.pop(place))
            del self.shown_in[place]
        self.misses = 0
        self._end_turn(referee)

    def _miss(self, referee: Referee) -> None:
        referee.say("pamet.misses", seat=self.to_move)
        self.misses += 1
        self.to_move = self.after(self.to_move)
        self._end_turn(referee)

    def _end_turn(self, referee: Referee) -> None:
        self.run = 0
        self.turns += 1
        if self.misses == MOST_MISSES:
            reason = msg("pamet.too_long", count=MOST_MISSES)
            unsolved = Outcome((), tuple(self.points), reason)
            self.end_deal(Outcome.by_score(self.points, reason) if self.players > 1 else unsolved, referee)
        elif len({card.rank for card in self.cards.values()}) == len(self.cards):
            key = "pamet.most_points" if self.players > 1 else "pamet.alone"
            self.end_deal(Outcome.by_score(self.points, msg(key, count=max(self.points), turns=self.turns)), referee)
        elif self.players > 1:
            referee.show(self, Beat.LOOK)

    def objection(self, picks: Sequence[str]) -> Message | None:
        if picks[-1] == TAKE:
            return msg("pamet.too_few")
        if picks[-1] not in PLACES:
            return None
        return msg("pamet.already_up" if picks[-1] in self.cards else "pamet.gone")

    def ask(self, picks: Sequence[str]) -> Prompt:
        if not self.run:
            return Prompt(msg("pamet.ask_again" if self.turns and not self.misses else "pamet.ask_first"))
        rank = msg(f"cards.a_rank.{self.sought.letter}")
        if self.run == 1:
            return Prompt(msg("pamet.ask_second", rank=rank))
        text = msg("pamet.ask_more", count=POINTS[self.run], rank=rank, more=POINTS[self.run + 1])
        return Prompt(text, (Button(TAKE, msg("pamet.take", count=POINTS[self.run])),))

    def table(self, seat: int | None, picks: Sequence[str]) -> Concentration:
        return Concentration(FILES, ROWS, frozenset(self.cards), dict(self.face_up))

    def standing(self, seat: int) -> Message:
        return msg("cards.points", count=self.points[seat])

    def elsewhere(self) -> list[Card]:
        return [self.cards[place] for place in self.shown_in]

    def face_down(self, seat: int | None) -> list[list[Card]]:
        return [[card for place, card in self.cards.items() if place not in self.shown_in]]

    def resample(self, seat: int, chance: Chance) -> Self:
        twin, unseen = self.copy(), (place for place in self.cards if place not in self.shown_in)
        twin.cards |= zip(unseen, chance.shuffled(sorted(self.secrets(seat))), strict=True)
        return twin


start = Memory
