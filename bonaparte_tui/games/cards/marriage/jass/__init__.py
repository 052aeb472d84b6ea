"""Jass: the trump jack and nine on top, combinations before play, and a race to a thousand."""

from collections.abc import Iterator, Sequence
from typing import Final

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.common.table import PASS
from bonaparte_tui.games.cards.common.trick_rules import CARD_POINTS, Duty, Order, Ranking, follow_suit_or_trump
from bonaparte_tui.games.cards.common.trick_stages import Naming
from bonaparte_tui.games.cards.common.tricks import Move, TrickGame
from bonaparte_tui.games.cards.marriage.common.marriages import spouse
from bonaparte_tui.games.cards.marriage.common.sheet_lines import scored
from bonaparte_tui.games.cards.marriage.jass.combinations import Combination, best_combinations
from bonaparte_tui.kit.cards import RANKS, Card, Rank, Suit
from bonaparte_tui.scenes.sheet import Count

# Recorded shuffles are orders of this, so its own order must never change.
PACK_WITH_SIXES: Final = tuple(Card(suit, rank, german=True) for suit in Suit for rank in RANKS if rank >= Rank.SIX)
JACKS: Final = frozenset(card for card in PACK_WITH_SIXES if card.rank is Rank.JACK)
TOP_TRUMPS: Final = {Rank.JACK: 20, Rank.NINE: 14}
LAST_TRICK: Final = 5
MARRIAGE: Final = 20


def follow_suit_or_jass(ranking: Ranking, led: Card, best: Card) -> Duty:
    return Duty("follow", ranking.suit[led], ranking.trumps & JACKS, "follow_or_jass")


def follow_suit_or_trump_sparing_jass(ranking: Ranking, led: Card, best: Card) -> Duty:
    if led in ranking.trumps:
        return Duty("follow", ranking.trumps - JACKS, ranking.trumps)
    return follow_suit_or_trump(ranking, led, best)


class Jass(TrickGame):
    order = Order(RANKS, raised=(Rank.NINE, Rank.JACK))
    card_points = CARD_POINTS
    target = 1000

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.may_trump = setup.options["rules"] == "standard" or setup.revision < 2
        self.duties = (follow_suit_or_trump_sparing_jass if self.may_trump else follow_suit_or_jass,)
        self.in_pairs = setup.players == 4
        self.hand_size = 9 if self.in_pairs else 10
        if self.in_pairs:
            self.pack = PACK_WITH_SIXES
        super().__init__(setup, referee)

    def begin(self, referee: Referee) -> None:
        super().begin(referee)
        self.stage = Naming()
        self.declared: list[tuple[int, Combination]] = []  # only those that score
        self.married: int | None = None

    def worth(self, card: Card) -> int:
        return TOP_TRUMPS[card.rank] if card.suit is self.trump and card.rank in TOP_TRUMPS else super().worth(card)

    @property
    def may_pass(self) -> bool:
        return bool(self.stage) and self.to_move == self.first

    def moves(self) -> Sequence[Move]:
        return [*super().moves(), PASS] if self.may_pass else super().moves()

    def play(self, move: Move, referee: Referee) -> None:
        if move == PASS:
            self.to_move = (self.first + (2 if self.in_pairs else 1)) % self.players
            referee.say("jass.passes", seat=self.first, other_seat=self.to_move)
            return
        other = spouse(move) if isinstance(move, Card) and move.suit is self.trump else None
        if other and self.played_by(other) == self.to_move:
            self.married = self.to_move
            referee.say("marriage.announces", seat=self.to_move, count=MARRIAGE, suit=other.sign)
        super().play(move, referee)

    def go_on(self, move: Move, referee: Referee) -> None:
        self.stage, self.to_move = None, self.first
        held = [(seat, one) for seat in self.round_from(self.first) for one in best_combinations(self.hands[seat])]
        if not held:
            return
        for seat in dict.fromkeys(seat for seat, _ in held):
            referee.say("jass.calls", seat=seat, count=max(one.points for own, one in held if own == seat))
        best, _ = max(held, key=lambda pair: pair[1].height(self.trump))
        self.declared = [(seat, one) for seat, one in held if self.allied(seat, best)]
        for seat, one in self.declared:
            self.shown = self.shown.union(one.cards)
            referee.say("jass.shows", seat=seat, cards=one.cards, count=one.points)

    def _combination_points(self) -> list[int]:
        return [sum(one.points for seat, one in self.declared if seat in side) for side in self.sides]

    def _lines(self) -> dict[str, list[int]]:
        last_taker = None if any(self.hands) or self.trick else self.tricks[-1][0]
        return {
            "marriage.line.cards": self.by_side(self.points_taken),
            "marriage.line.last": self.only_for(last_taker, LAST_TRICK),
            "jass.line.combinations": self._combination_points(),
            "jass.line.marriage": self.only_for(self.married, MARRIAGE),
        }

    def deal_points(self) -> list[int]:
        return [sum(column) for column in zip(*self._lines().values(), strict=True)]

    def reckoning(self) -> Iterator[Count]:
        return (scored(label, points) for label, points in self._lines().items())

    def objection(self, picks: Sequence[str]) -> Message | None:
        if picks[-1] == PASS and self.stage:
            return msg("jass.no_passing")
        return super().objection(picks)

    def ask(self, picks: Sequence[str]) -> Prompt:
        prompt = super().ask(picks)
        if not self.may_pass:
            return prompt
        return Prompt(msg("jass.ask"), (*prompt.buttons, Button(PASS, msg("jass.pass"))))

    def notes(self) -> tuple[Message, ...]:
        total = sum(self._combination_points())
        return *super().notes(), *(msg("jass.note", seat=seat, count=total) for seat, _ in self.declared[:1])


start = Jass
