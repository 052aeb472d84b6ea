"""The turn that all these games share: draw or take, lay cards down, and discard or take it all back."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from bonaparte_tui.engine.gesture import AnyOrder, Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Layout, Prompt
from bonaparte_tui.games.cards.common.sides import SidedGame
from bonaparte_tui.games.cards.melding.common.melds import LOW_ACE, Cards, Meld, Melding, face, faces, melds_in_hand
from bonaparte_tui.games.cards.melding.common.moves import BACK, DRAW, TAKE, Do, Move, meld_pick
from bonaparte_tui.kit.cards import DOUBLE_PACK, Card, card_named
from bonaparte_tui.scenes.cardtable import Pile
from bonaparte_tui.scenes.melds import MeldTable, Row
from bonaparte_tui.scenes.sheet import Sheet


def in_short(cards: Iterable[Card]) -> tuple[Value, ...]:
    """For a row of cards in the log, where a joker reads as it does on the table."""
    return tuple(msg("melding.joker") if card.is_joker else card for card in cards)


class Earlier(NamedTuple):
    """What taking the turn back restores. The hand follows from it, so nothing secret is kept here."""

    melds: tuple[Meld, ...]
    pile: Cards
    opened: tuple[bool, ...]
    has_drawn: bool


class MeldingGame(SidedGame[Move]):
    pack: Sequence[Card] = DOUBLE_PACK
    rules = Melding()
    sheet: Sheet

    @abstractmethod
    def layings(self) -> list[Move]: ...

    @abstractmethod
    def lay(self, move: Move, referee: Referee) -> None: ...

    @abstractmethod
    def draw_one(self, referee: Referee) -> None: ...

    @abstractmethod
    def take(self, referee: Referee) -> None: ...

    @abstractmethod
    def pile_refusal(self) -> Message | None:
        """Why the mover may not take the top discard."""

    @abstractmethod
    def unfinished(self) -> Message | None:
        """Why the turn cannot end as it stands."""

    @abstractmethod
    def finish_turn(self, move: Move, referee: Referee) -> None: ...

    @abstractmethod
    def rows(self, viewer: int | None) -> tuple[Row, ...]: ...

    @abstractmethod
    def ask_laying(self, picks: Sequence[str]) -> Prompt: ...

    @abstractmethod
    def laying_refusal(self, chosen: Cards, pick: str) -> Message | None:
        """Why the `chosen` cards cannot go where `pick` says."""

    # The turn

    def deal_hands(self, size: int) -> None:
        self.fill_hands(size, self.to_move)
        self.melds: list[Meld] = []
        self.opened = [False] * len(self.sides)
        self.turns = 0
        self.start_turn()

    def start_turn(self) -> None:
        self.has_drawn = False
        self.drawn: Card | None = None
        self.takebacks = 0
        self._clear_work()

    def _clear_work(self) -> None:
        self.earlier: Earlier | None = None
        self.taken: Card | None = None  # from the pile, and still in the hand
        self.pile_due = False  # the rest of the pile follows once the top card is lawfully melded
        self.laid: Cards = ()  # from the hand, in this turn
        self.loose: list[Card] = []  # off the table, and bound to go back

    def pass_turn(self) -> None:
        self.turns += 1
        self.to_move = self.after(self.to_move)
        self.start_turn()

    @property
    def hand(self) -> list[Card]:
        return self.hands[self.to_move]

    @property
    def side(self) -> int:
        return self.side_of(self.to_move)

    @property
    def has_opened(self) -> bool:
        return self.opened[self.side]

    @property
    def mid_turn(self) -> bool:
        return self.has_drawn and not self.result

    def moves(self) -> list[Move]:
        if not self.has_drawn:
            return [DRAW] if self.pile_refusal() else [DRAW, TAKE]
        return [*self.layings(), *([] if self.unfinished() else self.endings()), *[BACK] * bool(self.earlier)]

    def endings(self) -> list[Move]:
        return [Move(Do.DISCARD, (card,)) for card in dict.fromkeys(faces(self.hand))]

    def play(self, move: Move, referee: Referee) -> None:
        if move.do is Do.DRAW:
            self.has_drawn = True
            self.draw_one(referee)
        elif move.do is Do.BACK:
            self._take_back(referee)
        elif move.do in (Do.DISCARD, Do.ANNOUNCE, Do.OUT, Do.DONE):
            self.finish_turn(move, referee)
        else:
            now = Earlier(tuple(self.melds), tuple(self.pile), tuple(self.opened), self.has_drawn)
            self.earlier, self.has_drawn = self.earlier or now, True
            if move.do is Do.TAKE:
                self.take(referee)
            else:
                self.lay(move, referee)
            if self.pile_due and not self.unfinished():
                self.collect_pile(referee)

    def _take_back(self, referee: Referee) -> None:
        assert self.earlier
        melds, pile, opened, self.has_drawn = self.earlier
        cards = {*self.hand, *self.loose, *chain(*(meld.cards for meld in self.melds))}
        self.hands[self.to_move] = sorted(cards.difference(pile, *(meld.cards for meld in melds)))
        self.melds, self.pile, self.opened = list(melds), list(pile), list(opened)
        self.shown = self.shown.union(self.laid)
        self.takebacks += 1
        self._clear_work()
        referee.say("melding.takes_back", seat=self.to_move)

    def collect_pile(self, referee: Referee) -> None:
        """There is no way back from here, or one could leaf through the pile for nothing."""
        if self.pile:
            referee.say("melding.takes_pile", seat=self.to_move, count=len(self.pile))
            self.receive(self.to_move, self.pile, openly=True)
            self.pile = []
            self._clear_work()
        self.pile_due = False

    def give_up(self, wanted: Card) -> Card:
        """Of two copies, the one goes that has to, or else the one that the others know of."""
        alike = [card for card in (*self.loose, *self.hand) if face(card) == wanted]
        card = max(alike, key=lambda card: (card == self.taken, card in self.loose, card in self.shown))
        if card in self.loose:
            self.loose.remove(card)
        else:
            self.hand.remove(card)
            self.laid += (card,)
        if card == self.taken:
            self.taken = None
        return card

    def discard(self, card: Card, referee: Referee) -> None:
        self.pile.append(card)
        referee.say("melding.discards", seat=self.to_move, card=card)
        referee.mark([card.pick])

    def tell_drawn(self, seat: int, drawn: Sequence[Card], referee: Referee) -> None:
        if drawn[0].is_joker:
            referee.confide([seat], msg("melding.draws_joker", seat=seat), msg("cards.draws", seat=seat, count=1))
        else:
            super().tell_drawn(seat, drawn, referee)

    def linger(self, referee: Referee) -> None:
        """A last look at the table, before the score sheet covers it."""
        referee.show(self, Beat.LOOK)

    def elsewhere(self) -> Iterable[Card]:
        return chain(self.loose, *(meld.cards for meld in self.melds))

    # Moves as picks and as text

    def gesture(self, action: Move | Literal["deal"]) -> Gesture:
        if isinstance(action, str):
            return (action,)
        target = action.do.value if action.onto is None else meld_pick(action.onto)
        return (AnyOrder(tuple(map(str, action.cards))), target) if action.cards else (target,)

    def parse(self, text: str) -> Move | Literal["deal"] | None:
        """The cards may be typed in any order, where that leaves no doubt."""
        typed = text.casefold().split()
        words = {action: str(action).casefold().split() for action in self.actions()}
        alike = [action for action in words if words[action] == typed] or [
            action for action in words if sorted(words[action]) == sorted(typed)
        ]
        return alike[0] if len(alike) == 1 else None

    def picks_in(self, text: str) -> Sequence[str]:
        verb, *rest = text.split() or [""]
        return [*rest] if verb in (Do.ADD, Do.SWAP) else [*rest, verb]

    def cards_in(self, picks: Sequence[str]) -> Cards:
        return faces(card for pick in picks if (card := card_named(pick, self.pack)))

    def objection(self, picks: Sequence[str]) -> Message | None:
        pick = picks[-1]
        if not self.has_drawn:
            return self.pile_refusal() if pick == Do.TAKE else msg("melding.draw_first")
        if pick in (Do.DRAW, Do.TAKE):
            return msg("melding.one_draw")
        if pick == Do.BACK:
            return msg("melding.drop_selection" if self.earlier else "melding.nothing_laid")
        chosen = self.cards_in(picks[:-1])
        if self.cards_in([pick]):
            is_held = card_named(pick, [*self.hand, *self.loose])
            return self.unfinished() or (self.laying_refusal(chosen, pick) if is_held else msg("cards.not_in_hand"))
        if pick in (Do.DISCARD, Do.ANNOUNCE, Do.OUT, Do.DONE):
            reason = self.unfinished() or (msg("melding.one_discard") if len(chosen) != 1 else None)
            return reason or self.laying_refusal(chosen, pick)
        return self.laying_refusal(chosen, pick) if chosen else msg("melding.choose_first")

    # What is seen

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.has_drawn:
            return self.ask_laying(picks)
        if self.pile_refusal():
            return Prompt(msg("melding.ask_draw"), self.buttons(Do.DRAW))
        return Prompt(msg("melding.ask_draw_or_take", card=self.pile[-1]), self.buttons(Do.DRAW, Do.TAKE))

    @staticmethod
    def buttons(*verbs: Do) -> tuple[Button, ...]:
        return tuple(Button(verb.value, msg(f"melding.button.{verb}")) for verb in verbs)

    def in_order(self, hand: Iterable[Card]) -> Cards:
        """Red and black suits by turns, and wild cards last."""
        rules = self.rules

        def place(card: Card) -> tuple[bool, int, int, int]:
            return rules.is_wild(card), card.suit % 2, card.suit, LOW_ACE if card.rank > rules.highest else card.rank

        return tuple(sorted(hand, key=place))

    def melds_in(self, hand: Cards) -> tuple[Cards, ...]:
        """Those that the table points out to the hand's holder."""
        return melds_in_hand(self.rules, hand)

    def piles(self) -> tuple[Pile, ...]:
        pick = Do.DISCARD if self.has_drawn else Do.TAKE
        pile = Pile(msg("melding.pile", count=len(self.pile)), tuple(self.pile[-1:]), pick.value)
        return self.stock_pile(Do.DRAW.value), pile

    def table(self, seat: int | None, picks: Sequence[str]) -> Layout:
        if self.result:
            return self.sheet
        newest = (self.taken or self.drawn) if seat == self.to_move else None
        hand = self.in_order(self.hand_of(seat))
        return MeldTable(self.fans(seat), self.piles(), self.rows(seat), hand, newest, self.melds_in(hand))

    def standing(self, seat: int) -> Value:
        return msg("cards.count", count=len(self.hands[seat]))
