"""Cribbage: lay two cards away, play up to 31, and count the hands and the crib."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import TypeAlias

from bonaparte_tui.engine.gesture import AnyOrder, Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.common.table import CardGame
from bonaparte_tui.games.cards.cribbage.cribbage.counting import LIMIT, in_play, in_show, pips, points
from bonaparte_tui.kit.cards import FRENCH_PACK, Card, Rank, card_named
from bonaparte_tui.scenes.cribbage import CribbageTable, Score, Show

CRIB = "crib"
HEAD_START = 3
CARDS_UP_TO = [frozenset(card for card in FRENCH_PACK if pips(card) <= room) for room in range(LIMIT)]
Move: TypeAlias = Card | tuple[Card, Card]  # a card played, or two laid away


class Cribbage(CardGame[Move]):
    pack = FRENCH_PACK
    most_deals = 121  # every deal has a last card, which scores

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.from_the_box = setup.options["rules"] == "publisher"
        self.six_cards = setup.options["rules"] == "six-card"
        self.target = 121 if self.six_cards else 61
        self.pegs = [(0, 0), (0, 0)]  # each seat's front and back peg
        super().__init__(setup, referee)

    def begin(self, referee: Referee) -> None:
        self.dealer = 1 - self.to_move
        self.fill_hands(6 if self.six_cards else 5, self.to_move)
        self.laid_away: list[list[Card]] = [[], []]
        self.played: list[list[Card]] = [[], []]
        self.run: list[Card] = []
        self.starter: Card | None = None
        self.shows: tuple[Show, ...] = ()
        if self.deal_number == 1 and not self.six_cards:
            self._peg(self.to_move, [Score("head_start", 1, HEAD_START)], referee)

    @property
    def count(self) -> int:
        return sum(map(pips, self.run))

    def _playable(self, seat: int) -> list[Card]:
        room = LIMIT - self.count
        return [card for card in self.hands[seat] if pips(card) <= room]

    def moves(self) -> Sequence[Move]:
        return self._playable(self.to_move) if self.starter else list(combinations(self.hands[self.to_move], 2))

    def play(self, move: Move, referee: Referee) -> None:
        if isinstance(move, Card):
            self._play_card(move, referee)
            return
        seat = self.to_move
        self.laid_away[seat] = list(move)
        self.hands[seat] = [card for card in self.hands[seat] if card not in move]
        referee.say("cribbage.lays_away", seat=seat)
        self.to_move = 1 - seat
        if seat == self.dealer:
            self.starter = self.stock.pop()
            referee.say("cribbage.starter_is", card=self.starter)
            if self.starter.rank is Rank.JACK:
                self._peg(self.dealer, [Score("jack", 1, 2)], referee)

    def _peg(self, seat: int, scores: Sequence[Score], referee: Referee) -> None:
        """The match is over the moment that a peg reaches the end."""
        if scores and not self.result:
            front = self.pegs[seat][0]
            self.pegs[seat] = (min(front + points(scores), self.target), front)
            referee.say("cribbage.pegs", seat=seat, count=points(scores), scores=tuple(scores))
            if self.is_last_deal():
                self._finish(referee)

    def _finish(self, referee: Referee) -> None:
        fronts = [front for front, _ in self.pegs]
        self.end_deal(Outcome.by_score(fronts, msg("cribbage.pegged_out", count=self.target)), referee)

    def announce_deal(self, result: Outcome, referee: Referee) -> None:
        """Nobody wins a deal: the pegs say it all."""

    def _play_card(self, card: Card, referee: Referee) -> None:
        seat, other = self.to_move, 1 - self.to_move
        self.hands[seat].remove(card)
        self.played[seat].append(card)
        self.run.append(card)
        referee.say("cribbage.plays", seat=seat, card=card, count=self.count)
        referee.mark([str(card)])
        scores = in_play(self.run, any_fifteens=self.from_the_box)
        able = [player for player in (other, seat) if self._playable(player)]
        for player in () if other in able else {other, seat} - {*able}:
            self.lacks[player] |= CARDS_UP_TO[LIMIT - self.count]
        is_last = not able and self.count < LIMIT
        self._peg(seat, [*scores, *[Score("last", 1, 1)] * is_last], referee)
        if self.result:
            return
        if able:
            self.to_move = able[0]
            if self.to_move == seat and self.hands[other]:
                referee.say("cribbage.go", seat=other)
            return
        referee.show(self, Beat.LOOK)
        self.run = []
        if self.six_cards and any(self.hands):
            self.to_move = other if self.hands[other] else seat
        else:
            self._show(referee)

    def _show(self, referee: Referee) -> None:
        assert self.starter
        hands = [(seat, False, self.hands[seat] + self.played[seat]) for seat in (1 - self.dealer, self.dealer)]
        hands.append((self.dealer, True, self.laid_away[0] + self.laid_away[1]))
        self.shows = tuple(
            Show(seat, is_crib, tuple(sorted(cards, key=_by_rank)), self._counted(cards, self.starter, is_crib))
            for seat, is_crib, cards in hands
        )
        for show in self.shows:
            self._peg(show.seat, show.scores, referee)
        if not self.result:
            self._finish(referee)

    def _counted(self, cards: Sequence[Card], starter: Card, is_crib: bool) -> tuple[Score, ...]:
        return in_show(cards, starter, is_crib=is_crib, from_the_box=self.from_the_box)

    def is_last_deal(self) -> bool:
        return max(self.pegs)[0] == self.target

    def match_result(self, last_deal: Outcome) -> Outcome:
        return last_deal

    # What is not seen

    def sees_hand(self, viewer: int | None, seat: int) -> bool:
        return viewer == seat or bool(self.shows)

    def face_down(self, seat: int | None) -> list[list[Card]]:
        return [self.stock, *(cards for owner, cards in enumerate(self.laid_away) if not self.sees_hand(seat, owner))]

    def elsewhere(self) -> Iterable[Card]:
        crib = self.laid_away[0] + self.laid_away[1] if self.shows else []
        return [*self.played[0], *self.played[1], *crib, *filter(None, [self.starter])]

    # Moves, and what is seen

    def text(self, action: Move | str) -> str:
        return str(action) if isinstance(action, Card | str) else f"{action[0]}:{action[1]}"

    def gesture(self, action: Move | str) -> Gesture:
        return (str(action),) if isinstance(action, Card | str) else (AnyOrder(tuple(map(str, action))), CRIB)

    def parse(self, text: str) -> Move | None:
        names = sorted(text.upper().split(":"))
        return next(
            (move for move in self.moves() if not self.result and sorted(self.text(move).split(":")) == names), None
        )

    def objection(self, picks: Sequence[str]) -> Message | None:
        if not self.starter:
            return msg("cribbage.two_cards")
        return msg("cribbage.over_limit" if card_named(picks[-1], self.hands[self.to_move]) else "cards.not_in_hand")

    @property
    def topic(self) -> str:
        return "" if self.shows or self.result else "play" if self.starter else "crib"

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.starter:
            return Prompt(msg("cribbage.ask_play", count=self.count))
        whose = "cribbage.ask_own_crib" if self.to_move == self.dealer else "cribbage.ask_their_crib"
        return Prompt(msg(whose), (Button(CRIB, msg("cribbage.lay_away")),))

    def table(self, seat: int | None, picks: Sequence[str]) -> CribbageTable:
        hand = tuple(sorted(self.hand_of(seat), key=_by_rank))
        pegs = tuple(self.pegs)
        return CribbageTable(self.target, pegs, self.starter, tuple(self.run), self.count, hand, self.shows)

    def standing(self, seat: int) -> Value:
        return msg("cribbage.of_target", count=self.pegs[seat][0], target=self.target)

    standing_in_match = standing

    def status(self) -> Message:
        return msg("common.deal_number", number=self.deal_number)

    def notes(self) -> tuple[Message, ...]:
        held = msg("cribbage.held", first=len(self.hands[0]), second=len(self.hands[1]))
        return msg("cribbage.crib_of", seat=self.dealer), held


def _by_rank(card: Card) -> tuple[int, Card]:
    return card.rank % Rank.ACE, card


start = Cribbage
