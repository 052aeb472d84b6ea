"""Šestašedesát: free play while the stock is open, and strict play once it is closed or gone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.common.trick_rules import TEN_HIGH, follow_suit, head_the_trick, trump_if_void
from bonaparte_tui.games.cards.common.tricks import Move
from bonaparte_tui.games.cards.marriage.common.marriages import GOAL, HALF, MarriageGame
from bonaparte_tui.games.cards.marriage.common.sheet_lines import scored, stated
from bonaparte_tui.kit.cards import GERMAN_PACK, Card, Rank
from bonaparte_tui.scenes.cardtable import Pile
from bonaparte_tui.scenes.sheet import Count, Entry

SWAP: Final = "swap"
CLOSE: Final = "close"
LAST_TRICK: Final = 10
STRICT: Final = (follow_suit, trump_if_void, head_the_trick)


class SixtySix(MarriageGame):
    pack = tuple(card for card in GERMAN_PACK if card.rank >= Rank.NINE)
    order = TEN_HIGH
    hand_size = 6

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.by_the_box = setup.options["rules"] == "publisher"  # nothing but free tricks and marriages
        self.needs_trick = not self.by_the_box
        if setup.number("points") > 1:
            self.target = setup.number("points")
        else:
            self.most_deals = 1
        super().__init__(setup, referee)

    def begin(self, referee: Referee) -> None:
        super().begin(referee)
        self.turn_up(referee)
        self.duties = ()
        self.closer: int | None = None
        self.closed_on_no_trick = False

    @property
    def is_open(self) -> bool:
        return bool(self.stock) and self.closer is None

    def _nine(self) -> Card | None:
        return next((c for c in self.hands[self.to_move] if c.suit is self.trump and c.rank is Rank.NINE), None)

    def _stock_moves(self) -> list[str]:
        if self.trick or not self.is_open or self.by_the_box:
            return []
        return [SWAP, CLOSE] if self._nine() and self.tricks_taken[self.to_move] else [CLOSE]

    def moves(self) -> Sequence[Move]:
        return [*super().moves(), *self._stock_moves()]

    def play(self, move: Move, referee: Referee) -> None:
        seat = self.to_move
        if move == CLOSE:
            self.closer, self.closed_on_no_trick = seat, not self.tricks_taken[self.after(seat)]
            self.duties = STRICT
            referee.say("sestasedesat.closes", seat=seat)
        elif move == SWAP and (nine := self._nine()):
            referee.say("sestasedesat.swaps", seat=seat, nine=nine, card=self.pile[-1])
            self.hands[seat].remove(nine)
            self.receive(seat, self.pile, openly=True)
            self.pile = [nine]
        else:
            super().play(move, referee)

    def after_trick(self, taker: int, referee: Referee) -> None:
        super().after_trick(taker, referee)
        if self.is_open and not self.is_decided():
            self.refill(taker, referee)
            if not self.stock:
                referee.say("cards.draws_these", seat=self.after(taker), cards=tuple(self.pile))
                self.receive(self.after(taker), [self.pile.pop()], openly=True)
                self.duties = () if self.by_the_box else STRICT

    def _last_trick_points(self) -> list[int]:
        counts = len(self.tricks) * 2 == len(self.pack) and not self.by_the_box
        return self.only_for(self.tricks[-1][0] if counts else None, LAST_TRICK)

    def deal_points(self) -> list[int]:
        return [own + last for own, last in zip(super().deal_points(), self._last_trick_points(), strict=True)]

    def is_decided(self) -> bool:
        return max(self.deal_points()) >= GOAL

    def _failed_closer(self) -> int | None:
        return self.closer if self.closer is not None and self.deal_points()[self.closer] < GOAL else None

    def _verdict(self) -> Message:
        points = self.deal_points()
        if (closer := self._failed_closer()) is not None:
            return msg("sestasedesat.failed", seat=closer, count=points[closer])
        if max(points) < GOAL:
            return msg("sestasedesat.level")
        return msg("sestasedesat.out", seat=points.index(max(points)))

    def score(self, referee: Referee) -> None:
        verdict = self._verdict()
        referee.say(verdict.key, **verdict.values)
        super().score(referee)

    def reckoning(self) -> Iterator[Count]:
        points = self.deal_points()
        yield stated("marriage.line.cards", self.points_taken)
        yield stated("marriage.line.marriages", self.marriage_points())
        if any(self._last_trick_points()):
            yield stated("marriage.line.last", self._last_trick_points())
        yield stated("marriage.line.together", points)
        if (closer := self._failed_closer()) is not None:
            entries = (Entry(msg("marriage.line.lost")) if seat == closer else Entry("", 2) for seat in range(2))
            yield Count(msg("sestasedesat.line.closing"), tuple(entries))
            if self.closed_on_no_trick:
                yield scored("sestasedesat.line.no_trick", self.only_for(self.after(closer), 1))
        elif max(points) >= GOAL:
            winner = points.index(max(points))
            yield scored("sestasedesat.line.win", self.only_for(winner, 1))
            if min(points) < HALF:
                yield scored("sestasedesat.line.under_half", self.only_for(winner, 1))
            if not self.tricks_taken[self.after(winner)]:
                yield scored("sestasedesat.line.no_trick", self.only_for(winner, 1))

    def match_result(self, last_deal: Outcome) -> Outcome:
        return super().match_result(last_deal) if self.target else replace(last_deal, reason=self._verdict())

    def objection(self, picks: Sequence[str]) -> Message | None:
        if picks[-1] in (SWAP, CLOSE) and len(picks) == 1:
            return msg(f"sestasedesat.cannot.{'by_the_box' if self.by_the_box else picks[-1]}")
        return super().objection(picks)

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.trick and not self.duties:
            return Prompt(msg("sestasedesat.ask_free"))
        prompt = super().ask(picks)
        buttons = tuple(Button(move, msg(f"sestasedesat.{move}")) for move in self._stock_moves())
        return prompt._replace(buttons=prompt.buttons or buttons)

    def piles(self) -> tuple[Pile, ...]:
        if self.closer is not None:
            assert self.trump is not None
            closed = Pile(msg("sestasedesat.closed"), (None,))
            return closed, Pile(msg("tricks.trumps"), (self.sign(self.trump),))
        return (self.stock_pile(), *super().piles()) if self.stock else super().piles()

    def notes(self) -> tuple[Message, ...]:
        closed = () if self.closer is None else (msg("sestasedesat.closer", seat=self.closer),)
        return *closed, *super().notes()


start = SixtySix
