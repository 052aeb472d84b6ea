"""Volený mariáš: forehand chooses trumps from seven cards, and only a betl or a durch takes the deal away."""

from collections.abc import Collection, Sequence
from typing import Self

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.games.cards.auction.common.declarer import Phase
from bonaparte_tui.games.cards.auction.licitovany_marias.contracts import (
    BETL_STEP,
    DURCH_STEP,
    LADDER,
    RATES,
    SEVENS_STEP,
    Contract,
    Part,
    named,
)
from bonaparte_tui.games.cards.auction.licitovany_marias.game import Marias
from bonaparte_tui.games.cards.common.table import PASS
from bonaparte_tui.games.cards.common.tricks import Move
from bonaparte_tui.kit.cards import Card, card_named
from bonaparte_tui.scenes.cardtable import Pile
from bonaparte_tui.scenes.contract import Rung

BLIND, ASK, TAKE = "blind", "ask", "take"
FIRST_CARDS = 7


def _said(name: str, **values: Value) -> Message:
    return msg(f"licitovany_marias.chosen.{name}", **values)


class ChosenMarias(Marias):
    """Until forehand has chosen, its other five cards are the stock. `step` is the least that the declarer may name."""

    ceiling = SEVENS_STEP
    pays_undoubled_game = True

    def begin(self, referee: Referee) -> None:
        later = self.stock[::-1][FIRST_CARDS * self.players : self.hand_size * self.players : self.players]
        super().begin(referee)
        self.phase, self.to_move, self.waiting = Phase.CHOICE, self.forehand, []
        self.hands[self.forehand] = [card for card in self.hands[self.forehand] if card not in later]
        self.stock += reversed(later)
        self.chosen: Card | None = None  # forehand's secret, until it names a contract in that suit
        self.is_approved = False  # the others have let the suit stand

    @property
    def topic(self) -> str:
        return "choice" if self.phase is Phase.CHOICE else super().topic

    @property
    def step_in_question(self) -> int:
        """The least that the mover would have to name after taking the talon."""
        return DURCH_STEP if self.contract else BETL_STEP

    def namable(self, hand: Collection[Card], talon: Collection[Card]) -> list[Contract]:
        trump = self.chosen.suit if self.chosen and self.chosen in hand else None
        offered = super().namable(hand, talon)
        return [one for one in offered if (one.trump is trump if one.suits else not self.is_approved)]

    def call_for(self, contract: Contract) -> str:
        return ASK if contract.suits and not self.is_approved else str(contract)

    def moves(self) -> Sequence[Move]:
        if self.phase is Phase.CHOICE:
            return [*self.hands[self.to_move], BLIND]
        return [PASS, TAKE] if self.phase is Phase.APPROVAL else super().moves()

    def play(self, move: Move, referee: Referee) -> None:
        if self.phase is Phase.CHOICE:
            self._choose(move, referee)
        elif self.phase is Phase.APPROVAL:
            (self._take_over if move == TAKE else self._approve)(referee)
        elif move == ASK:
            referee.say("licitovany_marias.chosen.asks", seat=self.declarer)
            self.phase, self.to_move = Phase.APPROVAL, self.after(self.declarer)
        else:
            super().play(move, referee)

    def _choose(self, move: Move, referee: Referee) -> None:
        seat, cards, self.stock = self.declarer, tuple(self.stock[::-1]), []
        self.chosen = move if isinstance(move, Card) else cards[0]
        how = "blindly" if move == BLIND else "chooses"
        referee.confide([seat], _said(f"{how}_this", seat=seat, card=self.chosen), _said(how, seat=seat))
        self.receive(seat, cards)
        self.tell_drawn(seat, cards, referee)
        self.phase = Phase.DISCARD

    def _approve(self, referee: Referee) -> None:
        referee.say("licitovany_marias.content", seat=self.to_move)
        self.to_move = self.after(self.to_move)
        if self.to_move != self.declarer:
            return
        if self.contract:
            self.phase, self.to_move = Phase.DOUBLING, self.after(self.declarer)
        else:
            self.phase, self.is_approved = Phase.DECLARE, True

    def _take_over(self, referee: Referee) -> None:
        referee.say("licitovany_marias.chosen.objects", seat=self.to_move)
        self.step, self.stock, self.put_away[self.declarer] = self.step_in_question, self.put_away[self.declarer], []
        self.declarer, self.chosen, self.contract, self.stakes = self.to_move, None, None, {}
        self.take_talon(referee)

    def declare(self, contract: Contract, referee: Referee) -> None:
        if self.chosen and contract.suits:
            self.shown |= {self.chosen}
            referee.say("licitovany_marias.chosen.shows", seat=self.declarer, card=self.chosen)
        self.chosen = None
        super().declare(contract, referee)
        if Part.BETL in contract.parts:
            self.phase = Phase.APPROVAL

    def resample(self, seat: int, chance: Chance) -> Self:
        twin = super().resample(seat, chance)
        if self.chosen and seat != self.declarer:
            twin.chosen = chance.shuffled(twin.hands[self.declarer])[0]
        return twin

    # What is seen

    def gesture(self, action: Move) -> Gesture:
        """The suit is settled, so a contract takes one pick."""
        return super().gesture(action)[:1] if self.phase is Phase.DECLARE else super().gesture(action)

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.phase is Phase.CHOICE:
            return Prompt(_said("ask_choice"), (Button(BLIND, _said("blind")),))
        if self.phase is Phase.APPROVAL:
            buttons = Button(PASS, msg("licitovany_marias.fine")), Button(TAKE, _said("bad"))
            return Prompt(_said("ask_over_betl" if self.contract else "ask_approval"), buttons)
        if self.phase is Phase.DISCARD and self.chosen:
            return Prompt(_said("ask_discard", card=self.chosen))
        if self.phase is Phase.DISCARD:
            return Prompt(_said("ask_discard_for_durch" if self.step == DURCH_STEP else "ask_discard_any"))
        return super().ask(picks)

    def _ask_contract(self, picks: Sequence[str]) -> Prompt:
        kinds = [str(move).partition(":")[0] for move in self.moves()]
        names = (_said("ask") if kind == ASK else named(kind, is_red=False) for kind in kinds)
        buttons = tuple(Button(kind, msg("auction.label", name=name)) for kind, name in zip(kinds, names, strict=True))
        if self.is_approved and self.chosen:
            return Prompt(_said("ask_contract", suit=self.chosen.sign), buttons)
        return Prompt(_said("ask_suit" if ASK in kinds else "ask_no_trumps"), buttons)

    def objection(self, picks: Sequence[str]) -> Message | None:
        if self.phase is Phase.DECLARE and not card_named(picks[-1], self.pack):
            return _said("not_on_offer")
        return super().objection(picks)

    def contract_name(self) -> Message | None:
        return super().contract_name() or _said("no_trumps" if self.step else "choosing")

    def terms(self) -> tuple[Value, ...]:
        return super().terms() if self.contract else ()

    def talon_pile(self, seat: int | None) -> Pile:
        if self.phase is Phase.CHOICE:
            return Pile(_said("later_cards"), (None,) * len(self.stock))
        return super().talon_pile(seat)

    def rungs(self, seat: int | None) -> tuple[Rung, ...]:
        if self.contract:
            return super().rungs(seat)
        parts = () if self.phase is Phase.CHOICE else (Part.GAME, Part.SEVEN, Part.HUNDRED, Part.BETL, Part.DURCH)
        return tuple(
            Rung(
                msg("licitovany_marias.price", part=part.label, count=RATES[part]),
                LADDER.index((part, False)) < self.step,
            )
            for part in parts
        )
