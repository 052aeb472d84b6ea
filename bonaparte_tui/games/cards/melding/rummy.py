"""Rummy as it is played with two packs and jokers. The variants say how they differ from it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.common.table import MOST_TURNS
from bonaparte_tui.games.cards.melding.common.melds import (
    Cards,
    Meld,
    card_at,
    extended,
    face,
    faces,
    melds_from,
    stand_ins,
    wanted,
)
from bonaparte_tui.games.cards.melding.common.moves import BOTTOM, Do, Move, meld_pick
from bonaparte_tui.games.cards.melding.common.turn import MeldingGame, in_short
from bonaparte_tui.kit.cards import Card, Rank, Suit
from bonaparte_tui.scenes.cardtable import Pile
from bonaparte_tui.scenes.melds import Laid, Row
from bonaparte_tui.scenes.sheet import Count, Entry, Sheet, points_of

WILD_PENALTY, NOT_OPENED = 20, 100
KINDS = ("pips", "courts", "aces", "wilds")


class Rummy(MeldingGame):
    opening = 42
    ace_penalty = 11
    open_pile = False  # the top discard may always be taken and kept, but not thrown back at once
    hand_size = 13
    keeps = 1  # cards that may not be melded, so that there is one to discard
    closed_rounds = 3  # in which the pile may not be taken
    new_stocks = 3
    verbs: tuple[Do, ...] = (Do.MELD, Do.DISCARD, Do.BACK)

    def begin(self, referee: Referee) -> None:
        self.deal_hands(self.hand_size)
        self.stocks_made = 0
        self.prepare(referee)

    def prepare(self, referee: Referee) -> None:
        if self.open_pile:
            self.pile.append(self.stock.pop())
            referee.say("melding.turned_up", card=self.pile[-1])
        else:  # the first player is dealt one card more, and does not draw
            self.receive(self.to_move, [self.stock.pop()])
            self.has_drawn = True

    # Drawing

    def draw_one(self, referee: Referee) -> None:
        self.stocks_made += not self.stock
        before = set(self.hand)
        self.draw(self.to_move, 1, referee)
        self.drawn = next(card for card in self.hand if card not in before)

    def pile_refusal(self) -> Message | None:
        if self.turns < self.closed_rounds * self.players:
            return msg("melding.fourth_round")
        return None if self.pile else msg("melding.pile_empty")

    def take(self, referee: Referee) -> None:
        self.taken = self.pile.pop()
        self.receive(self.to_move, [self.taken], openly=True)
        referee.say("melding.takes", seat=self.to_move, card=self.taken)

    # Laying down

    @property
    def pool(self) -> Cards:
        return tuple(sorted(faces([*self.hand, *self.loose])))

    @property
    def owed(self) -> Cards:
        """The faces that must reach the table in this turn."""
        return faces([*self.loose, *([self.taken] if self.taken and not self.open_pile else [])])

    @property
    def spare(self) -> int:
        """How many cards may still leave the hand for the table."""
        return len(self.hand) - (0 if self.pile_due and self.pile else self.keeps)

    def can_spare(self, cards: Cards) -> bool:
        if len(cards) <= self.spare:
            return True
        loose, left = list(faces(self.loose)), self.spare
        first = face(self.taken) if self.taken else None
        for card in cards:
            if card in loose and card != first:
                loose.remove(card)
            else:
                left, first = left - 1, None if card == first else first
        return left >= 0

    def may_touch(self, meld: Meld) -> bool:
        return self.has_opened or meld.cards[0] in self.laid

    def layings(self) -> list[Move]:
        pool = self.pool
        moves = [Move(Do.MELD, meld.cards) for meld in melds_from(self.rules, pool) if self.can_spare(meld.cards)]
        for place, meld in enumerate(self.melds):
            if self.may_touch(meld):
                near = wanted(self.rules, meld) | stand_ins(self.rules, meld)
                moves += [move for card in near if card in pool for move in self.ways_onto(place, card)]
        return moves

    def ways_onto(self, place: int, card: Card) -> Iterator[Move]:
        meld = self.melds[place]
        if card in stand_ins(self.rules, meld) and self.may_swap(card):
            yield Move(Do.SWAP, (card,), place)
        if self.can_spare((card,)):
            for low in wanted(self.rules, meld).get(card, ()):
                yield Move(Do.ADD, (card,), place, low)

    def may_swap(self, card: Card) -> bool:
        return self.has_opened

    def lay(self, move: Move, referee: Referee) -> None:
        seat, cards = self.to_move, tuple(self.give_up(card) for card in move.cards)
        referee.mark(card.pick for card in cards)
        if move.onto is None:
            self.melds.append(self.meld_of(cards))
            referee.say("melding.melds", seat=seat, cards=in_short(cards))
        elif move.do is Do.ADD:
            longer = extended(self.rules, self.melds[move.onto], cards[0], low=move.low)
            assert longer
            self.melds[move.onto] = longer
            referee.say("melding.adds", seat=seat, cards=in_short(cards))
        else:
            meld = self.melds[move.onto]
            place = stand_ins(self.rules, meld)[move.cards[0]]
            self.melds[move.onto] = meld._replace(cards=meld.cards[:place] + cards + meld.cards[place + 1 :])
            self.free_wild(meld.cards[place])
            referee.say("melding.swaps", seat=seat, card=cards[0], wild=meld.cards[place])
        self.try_opening(referee)
        if not self.hand and not self.keeps:
            self.go_out(referee)

    def meld_of(self, cards: Cards) -> Meld:
        meld = self.rules.read(cards)
        assert meld
        return meld

    def free_wild(self, card: Card) -> None:
        self.receive(self.to_move, [card], openly=True)

    # The opening

    @property
    def counted(self) -> list[Meld]:
        """The melds that count toward the opening."""
        return [meld for meld in self.melds if any(card in self.laid for card in meld.cards)] if self.laid else []

    def opening_lacks(self, melds: Sequence[Meld]) -> Message | None:
        worth = sum(map(self.rules.worth, melds))
        if worth < self.opening:
            return msg("melding.too_little", worth=worth, limit=self.opening)
        if self.opening and not any(map(self.rules.is_clean_run, melds)):
            return msg("melding.no_clean_run")
        return None

    def try_opening(self, referee: Referee) -> None:
        if not self.has_opened and self.laid and not self.opening_lacks(self.counted):
            self.opened[self.side] = True
            if self.opening:
                referee.say("melding.opens", seat=self.to_move, count=sum(map(self.rules.worth, self.counted)))

    # Ending the turn

    def unfinished(self) -> Message | None:
        if self.laid and not self.has_opened and (lack := self.opening_lacks(self.counted)):
            return lack
        return msg("melding.use_taken", card=self.taken) if self.taken and self.owed else None

    def endings(self) -> list[Move]:
        barred = (face(self.taken),) if self.taken and self.open_pile else ()
        return [move for move in super().endings() if move.cards != barred]

    def finish_turn(self, move: Move, referee: Referee) -> None:
        for card in move.cards:
            self.discard(self.give_up(card), referee)
        if self.hand:
            self.next_turn(move, referee)
        else:
            self.go_out(referee)

    def next_turn(self, move: Move, referee: Referee) -> None:
        if not self.stock and (self.stocks_made == self.new_stocks or not self.can_draw):
            self.count_hands(msg("melding.stock_ran_out"), referee)
        elif self.turns + 1 >= MOST_TURNS:
            self.count_hands(msg("melding.too_long", count=MOST_TURNS), referee)
        else:
            self.pass_turn()

    # The score: what is left in the hand counts against its holder

    def penalty(self, cards: Iterable[Card]) -> int:
        return sum(
            WILD_PENALTY
            if self.rules.is_wild(card)
            else self.ace_penalty
            if card.rank is Rank.ACE
            else min(card.rank, 10)
            for card in cards
        )

    def _kind(self, card: Card) -> str:
        if self.rules.is_wild(card):
            return "wilds"
        return "aces" if card.rank is Rank.ACE else "courts" if card.rank > Rank.TEN else "pips"

    def go_out(self, referee: Referee) -> None:
        self.count_hands(msg("melding.goes_out", seat=self.to_move), referee)

    def count_hands(self, reason: Message, referee: Referee) -> None:
        """The lowest hand wins, and an empty one is the lowest."""
        referee.say(reason.key, **reason.values)
        self.linger(referee)
        seats = range(self.players)
        fined = [self.deals > 1 and bool(self.opening) and not self.opened[seat] for seat in seats]
        counts = []
        for kind in KINDS:
            held = [
                [card for card in self.hands[seat] if self._kind(card) == kind and not fined[seat]] for seat in seats
            ]
            entries = (Entry(f"{len(cards)}×", self.penalty(cards)) if cards else Entry() for cards in held)
            if kind != "wilds" or self.rules.wilds_in(self.pack):
                counts.append(Count(msg(f"melding.count.{kind}"), tuple(entries)))
        if any(fined):
            counts.append(Count(msg("melding.count.not_opened"), tuple(Entry("", NOT_OPENED * is_) for is_ in fined)))
        counts += self.surcharges(points_of(counts))
        points = points_of(counts)
        totals = tuple(int(total) + more for total, more in zip(self.tally, points, strict=True))
        self.sheet = Sheet(tuple(self.sides), tuple(counts), totals, penalties=True)
        lowest = Outcome.by_score([self.penalty(hand) for hand in self.hands], reason, lowest=True)
        self.end_deal(replace(lowest, scores=tuple(points)), referee)

    def surcharges(self, penalties: Sequence[int]) -> list[Count]:
        return []

    def credit(self, result: Outcome, seat: int) -> float:
        return result.scores[seat]

    def match_result(self, last_deal: Outcome) -> Outcome:
        if self.deals == 1:
            return last_deal
        return Outcome.by_score(self.match_points, msg("melding.fewest", count=self.deals), lowest=True)

    def standing_in_match(self, seat: int) -> Value:
        return self.standing(seat) if self.deals == 1 else msg("cards.points", count=int(self.tally[seat]))

    # Picks. Where the same cards can lie in several ways, one more pick says which.

    def readings(self, cards: Cards) -> list[Meld]:
        return [meld for meld in melds_from(self.rules, tuple(sorted(cards))) if len(meld.cards) == len(cards)]

    def way(self, move: Move) -> Button | None:
        if move.do is Do.MELD and self.rules.wilds_in(move.cards) and len(self.readings(move.cards)) > 1:
            meld = self.meld_of(move.cards)
            ends = [card_at(Suit.CLUBS, place).corner for place in (meld.rank, meld.rank + len(meld.cards) - 1)]
            return Button(f"from{meld.rank}", msg("melding.button.span", low=ends[0], high=ends[1]))
        if move.do in (Do.ADD, Do.SWAP) and move.onto is not None:
            ways = list(self.ways_onto(move.onto, move.cards[0]))
            name = move.do.value if ways[0].do is Do.SWAP else "low" if move.low else "high"
            return Button(name, msg(f"melding.button.{name}")) if len(ways) > 1 else None
        return None

    def gesture(self, action: Move | Literal["deal"]) -> Gesture:
        way = None if isinstance(action, str) else self.way(action)
        return super().gesture(action) + ((way.pick,) if way else ())

    def ask_laying(self, picks: Sequence[str]) -> Prompt:
        chosen = sorted(self.cards_in(picks))
        if picks and len(chosen) < len(picks):
            alike = [move for move in self.layings() if sorted(move.cards) == chosen]
            ways = [self.way(move) for move in alike if self.gesture(move)[1] == picks[-1]]
            return Prompt(msg("melding.ask_way"), tuple(way for way in ways if way))
        return Prompt(self.advice(tuple(chosen)), self.buttons(*self.verbs))

    def advice(self, chosen: Cards) -> Message:
        if readings := self.readings(chosen):
            worth = max(map(self.rules.worth, readings))
            if self.has_opened or not self.opening:
                return msg("melding.ask_meld")
            total = worth + sum(map(self.rules.worth, self.counted))
            return msg("melding.ask_worth", worth=worth, total=total, limit=self.opening)
        if len(chosen) > 1:
            return msg("melding.ask_more")
        if self.unfinished() and not chosen:
            return msg("melding.ask_taken", card=self.taken) if self.taken else msg("melding.ask_complete")
        if Do.DISCARD not in self.verbs or self.unfinished():
            return msg("melding.ask_place" if chosen else "melding.ask_lay_or_end")
        return msg("melding.ask_card" if chosen else "melding.ask_lay")

    def laying_refusal(self, chosen: Cards, pick: str) -> Message | None:
        taken = self.taken if self.open_pile else None
        if taken and (pick == str(taken) or (pick == Do.DISCARD and chosen == (face(taken),))):
            return msg("melding.not_back")
        if pick == Do.MELD:
            if not self.readings(chosen):
                return msg("melding.no_meld")
            return None if self.can_spare(chosen) else msg("melding.keep_one")
        for place, meld in enumerate(self.melds):
            if pick == meld_pick(place):
                if not self.may_touch(meld):
                    return msg("melding.open_first")
                if len(chosen) > 1:
                    return msg("melding.one_at_a_time")
                return msg("melding.keep_one" if chosen[0] in wanted(self.rules, meld) else "melding.no_fit")
        return None

    # What is seen

    def rows(self, viewer: int | None) -> tuple[Row, ...]:
        return (Row("", tuple(Laid(meld_pick(place), meld.cards) for place, meld in enumerate(self.melds))),)

    def fan_note(self, seat: int, viewer: int | None) -> Message | None:
        return msg("melding.opened") if self.opened[seat] else None

    def notes(self) -> tuple[Message, ...]:
        notes = []
        if self.opening and not self.has_opened:
            notes.append(msg("melding.toward", worth=sum(map(self.rules.worth, self.counted)), limit=self.opening))
            if self.laid and not any(map(self.rules.is_clean_run, self.counted)):
                notes.append(msg("melding.needs_clean"))
        if self.turns < self.closed_rounds * self.players:
            notes.append(msg("melding.round", number=self.turns // self.players + 1))
        if self.new_stocks and self.stocks_made == self.new_stocks:
            notes.append(msg("melding.last_stock"))
        return tuple(notes)


class Zoliky(Rummy):
    """With the rules that Czech homes add: a higher opening, going out from the hand, and the bottom card."""

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.opening = setup.number("opening")
        self.hand_doubles = setup.switch("from_hand")
        self.shows_bottom = setup.switch("bottom_card")
        super().__init__(setup, referee)

    def prepare(self, referee: Referee) -> None:
        super().prepare(referee)
        self.bottom = self.stock.pop(0) if self.shows_bottom else None
        self.took_bottom = False
        if self.bottom:
            referee.say("rummy.bottom_is", card=self.bottom)

    @property
    def plays_from_hand(self) -> bool:
        """Whether the mover had laid nothing down before this turn."""
        return not (self.earlier.opened if self.earlier else self.opened)[self.side]

    def bottom_refusal(self) -> Message | None:
        if self.has_drawn:
            return msg("melding.one_draw")
        if self.turns < self.closed_rounds * self.players:
            return msg("rummy.fourth_round")
        return msg("rummy.only_from_hand") if self.has_opened else None

    @property
    def may_take_bottom(self) -> bool:
        return self.bottom is not None and not self.bottom_refusal()

    def moves(self) -> list[Move]:
        return super().moves() + [BOTTOM] * self.may_take_bottom

    def lay(self, move: Move, referee: Referee) -> None:
        if move != BOTTOM:
            super().lay(move, referee)
            return
        assert self.bottom
        self.taken, self.took_bottom = self.bottom, True
        self.receive(self.to_move, [self.bottom], openly=True)
        referee.say("rummy.takes_bottom", seat=self.to_move, card=self.bottom)

    def _take_back(self, referee: Referee) -> None:
        super()._take_back(referee)
        if self.bottom and self.took_bottom:
            self.hand.remove(self.bottom)
            self.took_bottom = False

    def unfinished(self) -> Message | None:
        is_short = self.took_bottom and len(self.hand) > self.keeps
        return super().unfinished() or (msg("rummy.must_go_out") if is_short else None)

    @property
    def is_doubled(self) -> bool:
        """Asked once the deal is over."""
        return self.hand_doubles and not self.hand and self.plays_from_hand

    def go_out(self, referee: Referee) -> None:
        self.count_hands(msg("rummy.from_hand" if self.is_doubled else "melding.goes_out", seat=self.to_move), referee)

    def surcharges(self, penalties: Sequence[int]) -> list[Count]:
        entries = tuple(Entry("", penalty) if penalty else Entry() for penalty in penalties)
        return [Count(msg("rummy.doubled"), entries)] if self.is_doubled else []

    def elsewhere(self) -> Iterable[Card]:
        return [*super().elsewhere(), *self._under_stock]

    @property
    def _under_stock(self) -> Cards:
        return (self.bottom,) if self.bottom and not self.took_bottom else ()

    def piles(self) -> tuple[Pile, ...]:
        bottom = Pile(msg("rummy.bottom"), self._under_stock, Do.BOTTOM.value)
        return (*super().piles(), bottom) if self.shows_bottom else super().piles()

    def ask(self, picks: Sequence[str]) -> Prompt:
        asked = super().ask(picks)
        return asked._replace(buttons=asked.buttons + self.buttons(Do.BOTTOM)) if self.may_take_bottom else asked

    def advice(self, chosen: Cards) -> Message:
        return (
            msg("rummy.ask_go_out") if self.took_bottom and self.unfinished() and not chosen else super().advice(chosen)
        )

    def objection(self, picks: Sequence[str]) -> Message | None:
        if picks[-1] == Do.BOTTOM and self.shows_bottom:
            return self.bottom_refusal()
        return super().objection(picks)


start = Zoliky
