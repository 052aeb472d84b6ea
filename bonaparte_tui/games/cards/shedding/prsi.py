"""Prší: match the suit or the rank, and be the first with no cards."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.common.table import DRAW, MOST_TURNS, PASS, CardGame
from bonaparte_tui.games.common.guessing import RuledOut, after_drawing, after_playing, ruling_out
from bonaparte_tui.kit.cards import Card, Rank, Suit, SuitSign, card_named
from bonaparte_tui.scenes.cardtable import CardTable, Pile

SIGNS = tuple(SuitSign(suit, german=True) for suit in Suit)
RED_SEVEN = Card(Suit.HEARTS, Rank.SEVEN, german=True)


class Lay(NamedTuple):
    card: Card
    named: Suit | None = None
    under: tuple[Card, ...] = ()  # laid with it, where several may go at once

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.under, self.card)

    def __str__(self) -> str:
        cards = "-".join(map(str, self.cards))
        return cards if self.named is None else f"{cards}:{self.named.letter}"


Move: TypeAlias = Lay | Literal["draw", "pass"]


class Prsi(CardGame[Move]):
    hand_size = 4
    suit_to_follow: Suit
    must_stand: bool

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.by_the_box = setup.options["rules"] == "publisher"
        self.stacking = setup.switch("stacking") and not self.by_the_box
        self.for_places = setup.switch("places")
        self.calls_back = setup.switch("red_seven")
        super().__init__(setup, referee)

    def begin(self, referee: Referee) -> None:
        self.fill_hands(self.hand_size, self.to_move)
        # One may draw by choice, so this is what each hand seems not to hold.
        self.doubted: list[RuledOut[Card]] = [after_drawing((), len(hand)) for hand in self.hands]
        self.out: list[int] = []
        self.leaving: list[int] = []  # those of `out` whom the red seven can still call back
        self.turns = self.cards_owed = 0
        self._put_on_pile(Lay(self.stock.pop()))
        referee.say("cards.turned_up", card=self.top)

    @property
    def top(self) -> Card:
        return self.pile[-1]

    def playable(self, card: Card) -> bool:
        if self.cards_owed or self.must_stand:
            return self.stacking and card.rank is self.top.rank
        return card.suit is self.suit_to_follow or card.rank in (Rank.QUEEN, self.top.rank)

    def lays(self) -> list[Lay]:
        """What may be laid, before any suit is named."""
        return [Lay(card) for card in self.hands[self.to_move] if self.playable(card)]

    def due_lays(self) -> list[Lay]:
        """By the box, a player who can match the suit or the rank must."""
        lays = self.lays() if self.by_the_box else []
        return [lay for lay in lays if any(c.suit is self.suit_to_follow or c.rank is self.top.rank for c in lay.cards)]

    def moves(self) -> list[Move]:
        hand = self.hands[self.to_move]
        last_to_go_out = len(self.out) + 1 == self._places_to_fill and not self.calls_back
        moves: list[Move] = []
        due = self.due_lays()
        for lay in due or self.lays():
            names_suit = lay.card.rank is Rank.QUEEN and not (last_to_go_out and len(lay.cards) == len(hand))
            moves += [Lay(lay.card, suit, lay.under) for suit in Suit] if names_suit else [lay]
        if not due:
            moves.append(DRAW if self.can_draw and not self.must_stand else PASS)
        return moves

    def play(self, move: Move, referee: Referee) -> None:
        seat = self.to_move
        if isinstance(move, Lay):
            self._lay(move, referee)
        else:
            held, declined = len(self.hands[seat]), self._declined()
            if move == DRAW:
                self.draw(seat, self.cards_owed or 1, referee)
                referee.mark([DRAW])
            else:
                referee.say("prsi.stands" if self.must_stand else "prsi.nothing_to_draw", seat=seat)
            self.doubted[seat] = after_drawing(ruling_out(self.doubted[seat], declined), len(self.hands[seat]) - held)
            self.cards_owed, self.must_stand = 0, False
        self.turns += 1
        if self.leaving:
            self._settle_leaving(move, referee)
        if self._is_decided:
            self._score(msg("prsi.first_out", seat=self.out[0]), referee)
        elif self.turns == MOST_TURNS:
            self._score(msg("cards.too_long", count=MOST_TURNS), referee)
        else:
            self.to_move = self.after(seat)
            while self.to_move in self.out:
                self.to_move = self.after(self.to_move)

    @property
    def _is_decided(self) -> bool:
        return len(self.out) - len(self.leaving) >= self._places_to_fill

    @property
    def within_recall(self) -> int | None:
        """The player whom the mover's red seven would call back: one who has just gone out, and would play next."""
        others = self.round_from(self.to_move)[1:]
        following = next((seat for seat in others if self.hands[seat] or seat in self.leaving), None)
        return following if following in self.leaving else None

    def _settle_leaving(self, move: Move, referee: Referee) -> None:
        """A player is out for good once the turn passes over them."""
        while (seat := self.within_recall) is not None and not self._is_decided:
            self.leaving.remove(seat)
            if move == Lay(RED_SEVEN):
                self.out.remove(seat)
                referee.say("prsi.called_back", seat=seat)
                return

    def _declined(self) -> frozenset[Card]:
        """What a player who lays nothing would surely have laid. A svršek may be kept for later."""
        return frozenset(card for card in filter(self.playable, self.pack) if card.rank is not Rank.QUEEN)

    @property
    def _places_to_fill(self) -> int:
        return self.players - 1 if self.for_places else 1

    def _lay(self, lay: Lay, referee: Referee) -> None:
        seat = self.to_move
        for card in lay.cards:
            self.hands[seat].remove(card)
            self.doubted[seat] = after_playing(self.doubted[seat], card)
        self._put_on_pile(lay)
        if not self.hands[seat]:
            self.out.append(seat)
            self.leaving += [seat] * self.calls_back
        if referee.listening:
            referee.mark(map(str, lay.cards))
            if lay.named is None:
                referee.say("cards.plays", seat=seat, card=lay.cards)
            else:
                referee.say("prsi.names", seat=seat, card=lay.cards, suit=SIGNS[lay.named])
            if not self.hands[seat]:
                referee.say("prsi.leaving" if self.calls_back else "cards.is_out", seat=seat)

    def _put_on_pile(self, lay: Lay) -> None:
        self.pile += lay.cards
        self.suit_to_follow = lay.card.suit if lay.named is None else lay.named
        self.must_stand = lay.card.rank is Rank.ACE
        if lay.card.rank is Rank.SEVEN:
            self.cards_owed += 2 * len(lay.cards)

    def _score(self, reason: Message, referee: Referee) -> None:
        """A point for the win or, when playing for places, for each player left behind."""
        order = [self.out.index(s) - self.players if s in self.out else len(self.hands[s]) for s in range(self.players)]
        best = min(order)
        scores = [sum(other > own for other in order) if self.for_places else int(own == best) for own in order]
        self.end_deal(Outcome.by_score(scores, reason), referee)

    def credit(self, result: Outcome, seat: int) -> float:
        return result.scores[seat] if self.for_places else super().credit(result, seat)

    def objection(self, picks: Sequence[str]) -> Message | None:
        pick = picks[-1]
        if len(picks) == 1 and (due := self.due_lays()):
            held = card_named(pick, self.hands[self.to_move])
            if pick in (DRAW, PASS) or (held and held.rank is Rank.QUEEN and not any(held in lay.cards for lay in due)):
                return msg("prsi.must_match")
        if pick == DRAW and len(picks) == 1:
            return msg("prsi.no_draw_on_ace" if self.must_stand else "cards.stock_empty")
        if pick == PASS and len(picks) == 1:
            return msg("cards.no_passing")
        card = card_named(pick, self.hands[self.to_move])
        if card is None:
            return msg("cards.not_in_hand") if card_named(pick, self.pack) else None
        if self.playable(card):
            return msg("prsi.name_first") if len(picks) > 1 else None
        if self.cards_owed or self.must_stand:
            if not self.stacking:
                return msg("prsi.no_stacking")
            return msg("prsi.only_seven" if self.cards_owed else "prsi.only_ace")
        return msg("prsi.no_match", card=card, suit=SIGNS[self.suit_to_follow])

    def is_naming(self, picks: Sequence[str]) -> bool:
        return bool(picks) and picks[0].startswith(Rank.QUEEN.letter)

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.is_naming(picks):
            return Prompt(msg("prsi.ask_suit"))
        if self.due_lays():
            return Prompt(msg("prsi.ask_match", wanted=self._matching()))
        can_play, owed = len(self.moves()) > 1, self.cards_owed
        if self.must_stand:
            text = msg("prsi.ask_ace" if can_play else "prsi.ask_stand")
            return Prompt(text, (Button(PASS, msg("prsi.stand")),))
        if not self.can_draw:
            text = msg("prsi.ask_play_or_pass" if can_play else "prsi.ask_pass")
            return Prompt(text, (Button(PASS, msg("common.pass")),))
        if owed:
            text = msg("prsi.ask_seven" if can_play else "prsi.ask_penalty", count=owed)
            return Prompt(text, (Button(DRAW, msg("prsi.take", count=owed)),))
        wanted = self._matching() + (() if self.top.rank is Rank.QUEEN else (msg("cards.a_rank.Q"),))
        text = msg("prsi.ask", wanted=wanted) if can_play else msg("cards.ask_draw")
        return Prompt(text, (Button(DRAW, msg("cards.draw")),))

    def _matching(self) -> tuple[Message, ...]:
        return msg(f"cards.a_suit.{self.suit_to_follow.letter}"), msg(f"cards.a_rank.{self.top.rank.letter}")

    def table(self, seat: int | None, picks: Sequence[str]) -> CardTable:
        followed = SIGNS[self.suit_to_follow]
        if seat == self.to_move and self.is_naming(picks):
            piles = [Pile(sign, (sign,), str(sign)) for sign in SIGNS]
        else:
            piles = [self.stock_pile(DRAW), Pile(self.top.sign, tuple(self.pile[-2:]))]
            if self.top.rank is Rank.QUEEN:
                piles[1:] = [Pile(msg("prsi.changes_to"), tuple(self.pile[-2:])), Pile(followed, (followed,))]
        return CardTable(self.fans(seat), tuple(piles), hand=self.hand_of(seat))

    def fan_note(self, seat: int, viewer: int | None) -> Message | None:
        return self.standing(seat) if seat in self.out else None

    def standing(self, seat: int) -> Message:
        if seat in self.out and (self.result or seat not in self.leaving):
            return msg("cards.place", number=self.out.index(seat) + 1)
        return msg("cards.count", count=len(self.hands[seat]))

    def notes(self) -> tuple[Message, ...]:
        recall = (msg("prsi.recall_open"),) if self.leaving else ()
        if self.cards_owed:
            return (msg("prsi.owed", count=self.cards_owed), *recall)
        return (msg("prsi.live_ace"), *recall) if self.must_stand else recall


start = Prsi
