"""Jubileum: land the total on a multiple of 25, and do not step over one."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.games.cards.totals.common.totals import RunningTotal
from bonaparte_tui.kit.cards import DOUBLE_PACK, RANKS, Card, Rank, Suit, card_named

HAND_SIZE = 8
STRIDE = 25


def is_in_pack(card: Card) -> bool:
    if card.suit is Suit.CLUBS:
        return not Rank.TEN <= card.rank <= Rank.KING
    return card.suit is Suit.SPADES or (card.suit is Suit.HEARTS and card.copy == 1)


def prize_at(jubilee: int) -> int:
    return 10 if jubilee % (2 * STRIDE) else 30


def gain(before: int, after: int) -> int:
    """No card is worth enough to pass one jubilee and reach another."""
    if after != before and after and after % STRIDE == 0:
        return prize_at(after)
    passed = (min(before, after) // STRIDE + 1) * STRIDE
    return -prize_at(passed) if passed < max(before, after) else 0


class Jubilee(RunningTotal[Card]):
    pack = tuple(filter(is_in_pack, DOUBLE_PACK))
    values = {rank: min(rank.value, 10) for rank in RANKS} | {Rank.ACE: 15, Rank.JOKER: 0}

    def begin(self, referee: Referee) -> None:
        self.total = 0
        self.fill_hands(HAND_SIZE, self.to_move)
        self.points = [0] * self.players
        self.discarded: list[Card] = []

    def value(self, card: Card) -> int:
        return -self.values[card.rank] if card.suit.is_red else self.values[card.rank]

    def playable(self, card: Card) -> bool:
        return self.total + self.value(card) >= 0 if self.pile else self.value(card) > 0

    @property
    def is_stuck(self) -> bool:
        return not any(map(self.playable, self.hands[self.to_move]))

    def moves(self) -> list[Card]:
        hand = self.hands[self.to_move]
        cards = [card for card in hand if self.playable(card)] or hand
        return list({(card.suit, card.rank): card for card in reversed(cards)}.values())[::-1]

    def play(self, move: Card, referee: Referee) -> None:
        seat, before = self.to_move, self.total
        if self.is_stuck:
            referee.say("jubileum.stuck", seat=seat, cards=tuple(self.hands[seat]), card=move)
            self.shown = self.shown.union(self.hands[seat])
            self.hands[seat].remove(move)
            self.discarded.append(move)
        else:
            self.add(move, referee)
        if points := gain(before, self.total):
            self.points[seat] += points
            referee.say("jubileum.jubilee" if points > 0 else "jubileum.oversteps", seat=seat, count=abs(points))
        if self.stock:
            self.receive(seat, [self.stock.pop()])
        self.to_move = self.after(seat)
        if not self.hands[self.to_move]:
            self.end_deal(Outcome.by_score(self.points, msg("jubileum.most_points", count=max(self.points))), referee)

    def elsewhere(self) -> list[Card]:
        return self.discarded

    def objection(self, picks: Sequence[str]) -> Message | None:
        card = card_named(picks[-1], self.hands[self.to_move])
        if card and not self.playable(card):
            return msg("jubileum.below_zero" if self.pile else "jubileum.black_first")
        return super().objection(picks)

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.is_stuck:
            return Prompt(msg("jubileum.ask_discard"))
        return Prompt(msg("jubileum.ask_jubilee" if self.pile else "jubileum.ask_black"))

    def caption(self) -> Message:
        below, above = (self.total - 1) // STRIDE * STRIDE, (self.total // STRIDE + 1) * STRIDE
        near = tuple(
            msg("jubileum.near", step=f"{jubilee - self.total:+}", jubilee=jubilee, count=prize_at(jubilee))
            for jubilee in (below, above)
            if jubilee > 0
        )
        return near[0] if len(near) == 1 else msg("jubileum.between", below=near[0], above=near[1])

    def standing(self, seat: int) -> Message:
        return msg("cards.points", count=self.points[seat])

    def notes(self) -> tuple[Message, ...]:
        return (msg("jubileum.stock", count=len(self.stock)),)


start = Jubilee
