"""Stará panna: turn up a card, and find it a place in the middle or on somebody's pile."""

from collections.abc import Iterable, Sequence
from itertools import chain, cycle, islice

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.shedding.common.going_out import Shedding
from bonaparte_tui.kit.cards import FRENCH_PACK, GERMAN_PACK, Card, Rank, Suit
from bonaparte_tui.scenes.cardtable import Pile
from bonaparte_tui.scenes.packs import TURN, Packs, Place, seat_pick

MOST_FOR_SMALL_PACK = 3
MIDDLE = "middle"


class OldMaid(Shedding[str]):
    """Nobody holds a hand. `pile` has the cards of all four suits in the middle."""

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.pack = GERMAN_PACK if setup.players <= MOST_FOR_SMALL_PACK else FRENCH_PACK
        super().__init__(setup, referee)

    def begin(self, referee: Referee) -> None:
        self.turns = 0
        self.packs: list[list[Card]] = [[] for _ in self.seats]
        for seat in islice(cycle(self.round_from(self.to_move)), len(self.pack)):
            self.packs[seat].insert(0, self.stock.pop())
        self.discards: list[list[Card]] = [[] for _ in self.seats]
        self.turned: Card | None = None

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def mid_turn(self) -> bool:
        return self.turned is not None

    def cards_left(self, seat: int) -> int:
        return len(self.packs[seat]) + len(self.discards[seat]) + (self.mid_turn and seat == self.to_move)

    def fits_middle(self, card: Card) -> bool:
        return card.rank is Rank.ACE or card._replace(rank=Rank(card.rank + 1)) in self.pile

    def takers(self, card: Card) -> dict[str, int]:
        """The seats whose piles take `card`, by their picks. One's own takes anything."""
        return {
            seat_pick(seat): seat
            for seat, pile in enumerate(self.discards)
            if seat == self.to_move or (pile and pile[-1].suit is card.suit and abs(pile[-1].rank - card.rank) == 1)
        }

    def moves(self) -> list[str]:
        return [*self.takers(self.turned), *[MIDDLE] * self.fits_middle(self.turned)] if self.turned else [TURN]

    def play(self, move: str, referee: Referee) -> None:
        if self.turned:
            self._place(self.turned, move, referee)
            return
        seat = self.to_move
        if not self.packs[seat]:
            self.packs[seat], self.discards[seat] = self.discards[seat][::-1], []
            referee.say("stara_panna.turns_over", seat=seat)
        card = self.turned = self.packs[seat].pop()
        referee.mark([str(card)])
        has_choice = len(self.takers(card)) > 1
        if self.fits_middle(card) and (not has_choice or card.rank is Rank.ACE or self.revision < 2):
            referee.show(self, Beat.LOOK)
            self._place(card, MIDDLE, referee)
        elif not has_choice:
            referee.show(self, Beat.STEP)
            self._place(card, seat_pick(seat), referee)

    def _place(self, card: Card, place: str, referee: Referee) -> None:
        if place == MIDDLE:
            referee.say("stara_panna.to_middle", seat=self.to_move, card=card)
            self.pile.append(card)
        else:
            taker = self.takers(card)[place]
            wording = "stara_panna.keeps" if taker == self.to_move else "stara_panna.gives"
            referee.say(wording, seat=self.to_move, card=card, other_seat=taker)
            self.discards[taker].append(card)
        self.turned = None
        self.end_turn(referee)

    def face_down(self, seat: int | None) -> list[list[Card]]:
        return self.packs

    def elsewhere(self) -> Iterable[Card]:
        return chain(*self.discards, [self.turned] if self.turned else [])

    def objection(self, picks: Sequence[str]) -> Message | None:
        if picks[-1] not in (TURN, MIDDLE, *map(seat_pick, self.seats)):
            return None
        if not self.turned:
            return msg("stara_panna.turn_first")
        if picks[-1] == MIDDLE:
            return msg("stara_panna.not_middle")
        return msg("stara_panna.place_first" if picks[-1] == TURN else "stara_panna.no_fit")

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.turned:
            return Prompt(msg("stara_panna.ask_pile", card=self.turned))
        return Prompt(msg("stara_panna.ask_turn"), (Button(TURN, msg("stara_panna.turn")),))

    def table(self, seat: int | None, picks: Sequence[str]) -> Packs:
        places = tuple(
            Place(owner, len(self.packs[owner]), Pile("", tuple(self.discards[owner][-1:]), seat_pick(owner)))
            for owner in self.seats
        )
        picks_by_suit = {self.turned.suit: MIDDLE} if self.turned else {}
        middle = [
            Pile("", tuple(card for card in self.pile if card.suit is suit)[-1:], picks_by_suit.get(suit))
            for suit in Suit
        ]
        turned = Pile(msg("stara_panna.turned"), (self.turned,) if self.turned else ())
        return Packs(places, (*middle, turned), None if self.result else self.to_move)


start = OldMaid
