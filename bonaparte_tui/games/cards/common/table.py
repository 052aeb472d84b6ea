"""What card games share: hands, a stock and a pile, who knows what, and a match of several deals."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import chain
from typing import Final, Literal, Self, TypeVar

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Layout, Prompt, Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.engine.state import State
from bonaparte_tui.games.common.guessing import deal_into
from bonaparte_tui.kit.cards import GERMAN_PACK, Card
from bonaparte_tui.scenes.cardtable import Fan, Pile

M = TypeVar("M", bound=Hashable)
NEXT_DEAL: Final = "deal"
DRAW: Final = "draw"
PASS: Final = "pass"
MOST_TURNS = 1000


class CardGame(State[M | Literal["deal"]]):
    """A subclass plays one deal, and calls `end_deal`. The top of `stock` and of `pile` is the last card."""

    pack: Sequence[Card] = GERMAN_PACK
    stock: list[Card]
    pile: list[Card]
    shown: frozenset[Card]  # whoever holds one of these is known to
    lacks: list[frozenset[Card]]  # what each hand is known not to hold
    most_deals = 1  # where there is no option `deals`

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.players, self.revision = setup.players, setup.revision
        self.deals = int(setup.options.get("deals", self.most_deals))
        self.has_decider = setup.switch("decider")
        self.deal_number = 0
        self.tally = [0.0] * self.players
        self._new_deal(referee)

    # One deal, as each game plays it

    @abstractmethod
    def begin(self, referee: Referee) -> None:
        """Deal from the shuffled stock. `to_move` is already the first player."""

    @abstractmethod
    def moves(self) -> Sequence[M]: ...

    @abstractmethod
    def play(self, move: M, referee: Referee) -> None: ...

    @abstractmethod
    def ask(self, picks: Sequence[str]) -> Prompt: ...

    @abstractmethod
    def table(self, seat: int | None, picks: Sequence[str]) -> Layout: ...

    @abstractmethod
    def standing(self, seat: int) -> Value: ...

    def objection(self, picks: Sequence[str]) -> Message | None:
        """The `refusal`, while the deal lasts."""
        return None

    def notes(self) -> tuple[Message, ...]:
        return ()

    def elsewhere(self) -> Iterable[Card]:
        """Cards that all have seen and that are not in the pile, such as tricks."""
        return ()

    def credit(self, result: Outcome, seat: int) -> float:
        """What a deal adds to a seat's tally in a longer match."""
        return seat in result.winners

    def is_last_deal(self) -> bool:
        """Asked once a deal is tallied. A match to a target overrides it, and ends at `most_deals` regardless."""
        return False

    def match_result(self, last_deal: Outcome) -> Outcome:
        if self.deals == 1:
            return last_deal
        return Outcome.by_score([int(total) for total in self.tally], msg("cards.match_over", count=self.deal_number))

    def standing_in_match(self, seat: int) -> Value:
        if self.deals == 1:
            return self.standing(seat)
        return msg("cards.tallied", score=self.standing(seat), tally=self.tally[seat])

    def status(self) -> Message | None:
        if self.is_decider:
            return msg("cards.decider")
        return msg("cards.deal_of", number=self.deal_number, count=self.deals) if self.deals > 1 else None

    def face_down(self, seat: int | None) -> list[list[Card]]:
        """The lists, other than hands, whose cards `seat` has not seen. `resample` refills these very lists."""
        return [self.stock]

    def sees_hand(self, viewer: int | None, seat: int) -> bool:
        return viewer == seat

    # Handling cards

    def after(self, seat: int) -> int:
        return (seat + 1) % self.players

    def round_from(self, seat: int) -> list[int]:
        return [(seat + step) % self.players for step in range(self.players)]

    def fill_hands(self, size: int, first: int) -> list[list[Card]]:
        """One card at a time round the table, while the stock lasts. Returns what each seat got."""
        got: list[list[Card]] = [[] for _ in range(self.players)]
        for seat in self.round_from(first) * size:
            if self.stock and len(self.hands[seat]) < size:
                got[seat].append(self._take(seat))
        return got

    @property
    def can_draw(self) -> bool:
        return bool(self.stock) or len(self.pile) > 1

    def draw(self, seat: int, count: int, referee: Referee) -> None:
        """As many as there are; an empty stock is made anew from the pile, less its top card."""
        drawn: list[Card] = []
        while len(drawn) < count and self.can_draw:
            if not self.stock:
                self._remake_stock(referee)
            drawn.append(self._take(seat))
        self.tell_drawn(seat, drawn, referee)

    def tell_drawn(self, seat: int, drawn: Sequence[Card], referee: Referee) -> None:
        if drawn and referee.listening:
            public = msg("cards.draws", seat=seat, count=len(drawn))
            referee.confide([seat], msg("cards.draws_these", seat=seat, cards=tuple(drawn)), public)

    def _take(self, seat: int) -> Card:
        card = self.stock.pop()
        self.receive(seat, [card])
        return card

    def receive(self, seat: int, cards: Sequence[Card], *, openly: bool = False) -> None:
        """Add to a hand. After unseen cards, nobody knows any longer what it lacks."""
        self.hands[seat] = sorted([*self.hands[seat], *cards])
        self.lacks[seat] = self.lacks[seat].difference(cards) if openly else frozenset()
        self.shown = self.shown.union(cards) if openly else self.shown.difference(cards)

    def _remake_stock(self, referee: Referee) -> None:
        self.stock, self.pile = referee.chance.shuffled(self.pile[:-1])[::-1], self.pile[-1:]
        self.shown = self.shown.difference(self.stock)
        self.batch |= dict.fromkeys(self.stock, max(self.batch.values(), default=0) + 1)
        referee.say("cards.new_stock")

    # The match

    @property
    def is_decider(self) -> bool:
        return self.has_decider and self.deal_number > self.deals

    def _new_deal(self, referee: Referee) -> None:
        self.to_move = self.deal_number % self.players
        self.deal_number += 1
        if self.is_decider:  # in turn, the seat that the first deal favours would be favoured in every decider
            self.to_move = referee.chance.number(0, self.players - 1)
        self.result: Outcome | None = None
        self.hands: list[list[Card]] = [[] for _ in range(self.players)]
        self.stock = referee.chance.shuffled(self.pack)[::-1]
        self.pile = []
        self.batch: dict[Card, int] = {}  # with which remade stock a card last went out of sight
        self.shown = frozenset()
        self.lacks = [frozenset()] * self.players
        self.is_over = False
        if self.deals > 1:
            referee.say("cards.new_deal", number=self.deal_number)
        if self.is_decider:
            referee.say("cards.decider_led", seat=self.to_move)
        self.begin(referee)

    def end_deal(self, result: Outcome, referee: Referee) -> None:
        self.result = result
        self.tally = [total + self.credit(result, seat) for seat, total in enumerate(self.tally)]
        if self.deals > 1:
            self.announce_deal(result, referee)
        is_played_out = self.deal_number == self.deals or self.is_decider or self.is_last_deal()
        self.is_over = is_played_out and not (self.has_decider and self.tally.count(max(self.tally)) > 1)
        if not self.is_over:
            referee.show(self, Beat.LOOK)
            self.to_move = self.deal_number % self.players

    def announce_deal(self, result: Outcome, referee: Referee) -> None:
        referee.say("cards.deal_won" if result.winners else "cards.deal_drawn", seats=result.winners)

    @property
    def is_interval(self) -> bool:
        return self.result is not None

    def actions(self) -> Sequence[M | Literal["deal"]]:
        if self.result is None:
            return self.moves()
        return [] if self.is_over else [NEXT_DEAL]

    def apply(self, action: M | Literal["deal"], referee: Referee) -> None:
        if self.result:
            self._new_deal(referee)
        else:
            self.play(action, referee)  # type: ignore[arg-type]

    def outcome(self) -> Outcome | None:
        return self.match_result(self.result) if self.result and self.is_over else None

    def gesture(self, action: M | Literal["deal"]) -> Gesture:
        return tuple(str(action).split(":"))

    # What is seen

    def fans(self, viewer: int | None) -> tuple[Fan, ...]:
        seats = range(self.players) if viewer is None else self.round_from(viewer)[1:]
        return tuple(Fan(seat, len(self.hands[seat]), self.fan_note(seat, viewer)) for seat in seats)

    def fan_note(self, seat: int, viewer: int | None) -> Message | None:
        return None

    def holding(self, seat: int) -> list[Card]:
        return self.hands[seat]

    def hand_of(self, viewer: int | None) -> tuple[Card, ...]:
        return () if viewer is None else tuple(self.hands[viewer])

    def stock_pile(self, pick: str | None = None) -> Pile:
        return Pile(msg("cards.stock", count=len(self.stock)), (None,) * bool(self.stock), pick)

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        standings = tuple(Standing(self.standing_in_match(place)) for place in range(self.players))
        return Scene(self.table(seat, picks), standings, self.status(), () if self.result else self.notes())

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if self.result:
            return Prompt(msg("cards.ask_deal"), (Button(NEXT_DEAL, msg("cards.deal")),))
        return self.ask(picks)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        return None if self.result else self.objection(picks)

    # What is not seen

    def equipment(self) -> Counter[Card]:
        return Counter(chain(self.pile, self.elsewhere(), *self.face_down(None), *self.hands))

    def secrets(self, seat: int | None) -> list[Card]:
        hands = (hand for other, hand in enumerate(self.hands) if not self.sees_hand(seat, other))
        return [*chain(*self.face_down(seat)), *(card for card in chain(*hands) if card not in self.shown)]

    def resample(self, seat: int, chance: Chance) -> Self:
        """Everybody can count how many cards of each remade stock a hand holds, so cards stay in their batch."""
        twin, unseen = self.copy(), sorted(self.secrets(seat))
        slots: list[tuple[list[Card], int, frozenset[Card]]] = []
        for place in twin.face_down(seat):
            slots += [(place, self.batch.get(card, 0), frozenset()) for card in place]
            place.clear()
        others = [other for other in range(self.players) if not self.sees_hand(seat, other)]
        for other in others:
            hand = twin.hands[other]
            batches = sorted(self.batch.get(card, 0) for card in hand if card not in self.shown)
            slots += [(hand, batch, self.lacks[other]) for batch in batches]
            hand[:] = [card for card in hand if card in self.shown]

        def fits(slot: int, card: Card) -> bool:
            return self.batch.get(card, 0) == slots[slot][1] and card not in slots[slot][2]

        dealt = deal_into(unseen, fits, chance) if self.batch or any(self.lacks) else chance.shuffled(unseen)
        for (place, _, _), card in zip(slots, dealt, strict=True):
            place.append(card)
        for other in others:
            twin.hands[other].sort()
        return twin
