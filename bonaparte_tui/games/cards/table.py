"""What card games share: hands, a stock and a pile, who knows what, and a match of several deals."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Final, Literal, Self, TypeVar

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Prompt, Scene, Standing
from bonaparte_tui.engine.state import Outcome, Setup, State
from bonaparte_tui.kit.cards import GERMAN_PACK, Card
from bonaparte_tui.scenes.cardtable import CardTable, Fan, Pile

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

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.players = setup.players
        self.deals = setup.number("deals")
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
    def table(self, seat: int | None, picks: Sequence[str]) -> CardTable: ...

    @abstractmethod
    def standing(self, seat: int) -> Value: ...

    def notes(self) -> tuple[Message, ...]:
        return ()

    def elsewhere(self) -> Iterable[Card]:
        """Cards that all have seen and that are not in the pile, such as tricks."""
        return ()

    def credit(self, result: Outcome, seat: int) -> float:
        """What a deal adds to a seat's tally in a longer match."""
        return seat in result.winners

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
        self.hands[seat] = sorted([*self.hands[seat], card])
        return card

    def _remake_stock(self, referee: Referee) -> None:
        self.stock, self.pile = referee.chance.shuffled(self.pile[:-1])[::-1], self.pile[-1:]
        self.batch |= dict.fromkeys(self.stock, max(self.batch.values(), default=0) + 1)
        referee.say("cards.new_stock")

    # The match

    def _new_deal(self, referee: Referee) -> None:
        self.to_move = self.deal_number % self.players
        self.deal_number += 1
        self.result: Outcome | None = None
        self.hands: list[list[Card]] = [[] for _ in range(self.players)]
        self.stock = referee.chance.shuffled(self.pack)[::-1]
        self.pile = []
        self.batch: dict[Card, int] = {}  # with which remade stock a card last went out of sight
        if self.deals > 1:
            referee.say("cards.new_deal", number=self.deal_number)
        self.begin(referee)

    def end_deal(self, result: Outcome, referee: Referee) -> None:
        self.result = result
        self.tally = [total + self.credit(result, seat) for seat, total in enumerate(self.tally)]
        if self.deals > 1:
            referee.say("cards.deal_won" if result.winners else "cards.deal_drawn", seats=result.winners)
        if self.deal_number < self.deals:
            referee.show(self, Beat.LOOK)
            self.to_move = self.deal_number % self.players

    def actions(self) -> Sequence[M | Literal["deal"]]:
        if self.result is None:
            return self.moves()
        return [NEXT_DEAL] if self.deal_number < self.deals else []

    def apply(self, action: M | Literal["deal"], referee: Referee) -> None:
        if self.result:
            self._new_deal(referee)
        else:
            self.play(action, referee)  # type: ignore[arg-type]

    def outcome(self) -> Outcome | None:
        if self.result is None or self.deal_number < self.deals:
            return None
        if self.deals == 1:
            return self.result
        return Outcome.by_score([int(total) for total in self.tally], msg("cards.match_over", count=self.deals))

    def text(self, action: M | Literal["deal"]) -> str:
        return str(action)

    def gesture(self, action: M | Literal["deal"]) -> Gesture:
        return tuple(str(action).split(":"))

    # What is seen

    def fans(self, viewer: int | None) -> tuple[Fan, ...]:
        seats = range(self.players) if viewer is None else self.round_from(viewer)[1:]
        return tuple(Fan(seat, len(self.hands[seat]), self.fan_note(seat, viewer)) for seat in seats)

    def fan_note(self, seat: int, viewer: int | None) -> Message | None:
        return None

    def hand_of(self, viewer: int | None) -> tuple[Card, ...]:
        return () if viewer is None else tuple(self.hands[viewer])

    def stock_pile(self, pick: str | None = None) -> Pile:
        return Pile(msg("cards.stock", count=len(self.stock)), (None,) * bool(self.stock), pick)

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        scores = [self.standing(place) for place in range(self.players)]
        status = None
        if self.deals > 1:
            scores = [msg("cards.tallied", score=s, tally=t) for s, t in zip(scores, self.tally, strict=True)]
            status = msg("cards.deal_of", number=self.deal_number, count=self.deals)
        notes = () if self.result else self.notes()
        return Scene(self.table(seat, picks), tuple(map(Standing, scores)), status, notes)

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if self.result:
            return Prompt(msg("cards.ask_deal"), (Button(NEXT_DEAL, msg("cards.deal")),))
        return self.ask(picks)

    # What is not seen

    def equipment(self) -> Counter[Card]:
        return Counter([*self.stock, *self.pile, *self.elsewhere(), *(card for hand in self.hands for card in hand)])

    def secrets(self, seat: int | None) -> list[Card]:
        return self.stock + [card for other, hand in enumerate(self.hands) if other != seat for card in hand]

    def resample(self, seat: int, chance: Chance) -> Self:
        """Everybody can count how many cards of each remade stock a hand holds, so cards stay in their batch."""
        unknown: dict[int, list[Card]] = {}
        for card in chance.shuffled(sorted(self.secrets(seat))):
            unknown.setdefault(self.batch.get(card, 0), []).append(card)

        def anew(cards: list[Card]) -> list[Card]:
            return [unknown[self.batch.get(card, 0)].pop() for card in cards]

        twin = self.copy()
        twin.stock = anew(self.stock)
        twin.hands = [hand[:] if other == seat else sorted(anew(hand)) for other, hand in enumerate(self.hands)]
        return twin
