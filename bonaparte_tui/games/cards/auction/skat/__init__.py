"""Skat, by the International Skat Order, with kontra, Ramsch and tournament scoring as options."""

from collections.abc import Sequence
from dataclasses import replace

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.auction.common.declarer import BID, TEN_LOW, DeclarerGame, Phase
from bonaparte_tui.games.cards.auction.skat.ramsch import TRICKS, ramsch_scores
from bonaparte_tui.games.cards.auction.skat.values import (
    BASES,
    BIDS,
    GRAND,
    NULL,
    Contract,
    Pledge,
    contracts,
    kind_name,
    reckoning,
    trumps_of,
    value_of,
)
from bonaparte_tui.games.cards.common.table import PASS
from bonaparte_tui.games.cards.common.trick_rules import CARD_POINTS, TEN_HIGH
from bonaparte_tui.games.cards.common.tricks import Move, discards
from bonaparte_tui.kit.cards import Card, card_named
from bonaparte_tui.kit.cards import Rank as Rank
from bonaparte_tui.kit.cards import Suit as Suit
from bonaparte_tui.scenes.bill import Item
from bonaparte_tui.scenes.contract import Rung

JUMP, TAKE, HAND = "jump", "take", "hand"
DOUBLES = KONTRA, RE = "kontra", "re"
PREMIUM, DEFENDERS_PREMIUM = 50, 40  # of Seeger and Fabian, at a table of three
JACKS_ON_TOP = replace(TEN_HIGH, top_trumps=trumps_of(GRAND)[::-1])
JACKS = msg("skat.jacks")


class Skat(DeclarerGame):
    section = "skat"
    first_step, top_step = -1, len(BIDS) - 1
    challengers = (1, 2)
    takes_points = "skat.takes_points"

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.has_kontra, self.has_ramsch = bool(setup.options["kontra"]), bool(setup.options["ramsch"])
        self.is_tournament = setup.options["scoring"] == "tournament"
        super().__init__(setup, referee)

    def begin(self, referee: Referee) -> None:
        super().begin(referee)
        self.order = JACKS_ON_TOP
        self.contract: Contract | None = None
        self.doubles = 0
        self.is_ramsch = False

    @property
    def topic(self) -> str:
        if self.contract is None:
            return "ramsch" if self.is_ramsch else ""
        return self.contract.kind if self.contract.suit is None else "suit"

    @property
    def is_misere(self) -> bool:
        return self.order is TEN_LOW

    def allied(self, seat: int, other: int) -> bool:
        return seat == other if self.is_ramsch else super().allied(seat, other)

    def worth(self, card: Card) -> int:
        return 0 if self.is_misere else CARD_POINTS.get(card.rank, 0)

    def step_name(self, step: int) -> Value:
        return BIDS[step]

    def on_offer(self) -> dict[str, Contract]:
        return {str(contract): contract for contract in contracts(BIDS[self.step], hand=bool(self.stock))}

    def moves(self) -> Sequence[Move]:
        if self.phase is Phase.PLAY:
            return super().moves()
        if self.phase is Phase.AUCTION:
            return [*self.bids(), *(f"{JUMP}:{value}" for value in self._jumps())]
        if self.phase is Phase.TALON:
            return [TAKE, HAND]
        if self.phase is Phase.DOUBLING:
            return [PASS, DOUBLES[self.doubles]]
        return discards(self.hands[self.to_move], 2) if self.phase is Phase.DISCARD else list(self.on_offer())

    def _jumps(self) -> list[int]:
        return BIDS[self.step + 2 :] if self.to_move != self.declarer else []

    def bid_meant(self, call: str) -> int:
        """What a call bids or holds, or for a pass, declines."""
        if call.startswith(JUMP):
            return int(call.partition(":")[2])
        return BIDS[self.step_in_question]

    def play(self, move: Move, referee: Referee) -> None:
        if not isinstance(move, str):
            super().play(move, referee)
        elif move == TAKE:
            self.take_talon(referee)
        elif move == HAND:
            self.phase = Phase.DECLARE
            referee.say("skat.leaves", seat=self.declarer)
        elif self.phase is Phase.DECLARE:
            self._declare(self.on_offer()[move], referee)
        elif move.startswith(JUMP):
            self.step = BIDS.index(self.bid_meant(move)) - 1
            self.bid(BID, referee)
        elif self.phase is Phase.DOUBLING:
            self._speak(move, referee)
        else:
            self.bid(move, referee)

    def auction_won(self, referee: Referee) -> None:
        """If nobody has bid, forehand still has the choice."""
        if self.step >= 0:
            self.phase = Phase.TALON

    def passed_in(self, referee: Referee) -> None:
        if not self.has_ramsch:
            super().passed_in(referee)
            return
        self.is_ramsch, self.phase = True, Phase.PLAY
        referee.say("skat.ramsch.begins")

    def _declare(self, contract: Contract, referee: Referee) -> None:
        self.contract, self.trump = contract, contract.suit
        self.order = TEN_LOW if contract.kind == NULL else JACKS_ON_TOP
        referee.say("auction.declares", seat=self.declarer, contract=contract.message())
        self._ask_to_double(self.defenders[0] if self.has_kontra else None)

    def _ask_to_double(self, seat: int | None) -> None:
        self.phase, self.to_move = (Phase.PLAY, self.forehand) if seat is None else (Phase.DOUBLING, seat)

    def _speak(self, call: str, referee: Referee) -> None:
        seat = self.to_move
        referee.say(f"skat.said.{call}", seat=seat)
        self.doubles += call != PASS
        self._ask_to_double(
            self.declarer if call == KONTRA else self.after(seat) if seat == self.defenders[0] else None
        )

    def is_lost(self, taker: int) -> bool:
        return self.is_misere and taker == self.declarer

    @property
    def declarer_points(self) -> int:
        return self.points_taken[self.declarer] + sum(map(self.worth, self.talon))

    def score(self, referee: Referee) -> None:
        if self.contract is None:
            self._score_ramsch(referee)
            return
        seat = self.declarer
        cards = [play.card for _, plays in self.tricks for play in plays if play.seat == seat] + self.talon
        items, score = reckoning(self.contract, BIDS[self.step], cards, self.declarer_points, self.tricks_taken[seat])
        if self.doubles:
            doubled = msg("skat.doubled", name=msg(f"skat.{DOUBLES[self.doubles - 1]}"), count=2**self.doubles)
            items.append(Item(doubled, change=score * 2**self.doubles))
        own, others = self.scores_for(score)
        if self.is_tournament:
            items.append(Item(msg("skat.premium"), change=PREMIUM if own > 0 else -PREMIUM))
            items += [Item(msg("skat.defenders_premium"), others)] * bool(others)
        reason = msg("skat.wins" if own > 0 else "skat.loses", seat=seat, count=abs(own))
        self.settle(items, [own if other == seat else others for other in range(self.players)], reason, referee)

    def scores_for(self, score: int) -> tuple[int, int]:
        """What the declarer and each defender write down for a game that is reckoned at `score`."""
        score *= 2**self.doubles
        if not self.is_tournament:
            return score, 0
        return (score + PREMIUM, 0) if score > 0 else (score - PREMIUM, DEFENDERS_PREMIUM)

    def _score_ramsch(self, referee: Referee) -> None:
        points, tricks = self.points_taken, self.tricks_taken
        scores = ramsch_scores(points, tricks)
        seats, score = tuple(seat for seat in range(self.players) if scores[seat]), max(scores, key=abs)
        items = [Item(msg("skat.ramsch.taken", seat=seat), own) for seat, own in enumerate(points)]
        if TRICKS in tricks:
            items.append(Item(msg("skat.ramsch.march"), change=score))
        else:
            items.append(Item(msg("skat.ramsch.skat"), sum(map(self.worth, self.talon))))
            items.append(Item(msg("skat.ramsch.maiden" if 0 in tricks else "skat.ramsch.most"), change=score))
        name = "wins" if score > 0 else "loses" if len(seats) == 1 else "lose"
        self.settle(items, scores, msg(f"skat.ramsch.{name}", seats=seats, count=abs(score)), referee)

    def _pledges(self, kind: str) -> list[Pledge]:
        return [contract.pledge for contract in self.on_offer().values() if contract.kind == kind]

    def gesture(self, action: Move) -> Gesture:
        if not isinstance(action, str):
            return super().gesture(action)
        if self.phase is Phase.DECLARE and len(self._pledges(action)) > 1:
            return action, Pledge.PLAIN.name.lower()
        return tuple(action.split(":"))

    def parse(self, text: str) -> Move | None:
        """A bid may be typed as its number."""
        if self.phase is Phase.AUCTION and BID in self.actions() and text == str(BIDS[self.step + 1]):
            return BID
        return super().parse(text) or super().parse(f"{JUMP}:{text}")

    @property
    def _is_trump_led(self) -> bool:
        return bool(self.trick) and self.is_trump(self.trick[0].card)

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.phase is Phase.TALON:
            buttons = Button(TAKE, msg("skat.take")), Button(HAND, msg("skat.hand"))
            return Prompt(msg("skat.ask_talon"), buttons)
        if self.phase is Phase.DECLARE:
            return self._ask_contract(picks)
        if self.phase is Phase.DOUBLING:
            call = DOUBLES[self.doubles]
            double = Button(call, msg("auction.label", name=msg(f"skat.{call}")))
            return Prompt(
                msg("skat.ask_re" if self.doubles else "skat.ask_kontra"), (Button(PASS, msg("skat.play_on")), double)
            )
        if self._is_trump_led:
            has_trump = any(map(self.is_trump, self.hands[self.to_move]))
            return Prompt(msg("skat.ask_trump" if has_trump else "skat.ask_any"))
        prompt = super().ask(picks)
        if self.phase is Phase.AUCTION and self.has_ramsch and not self.waiting:
            return Prompt(msg("skat.ramsch.ask", bid=BIDS[0]), prompt.buttons)
        if self.phase is not Phase.AUCTION or not self._jumps():
            return prompt
        if picks:
            values = tuple(Button(str(value), msg("auction.label", name=value)) for value in self._jumps())
            return Prompt(msg("skat.ask_jump"), values)
        return Prompt(prompt.text, (*prompt.buttons, Button(JUMP, msg("skat.jump"))))

    def _ask_contract(self, picks: Sequence[str]) -> Prompt:
        if picks:
            names = [pledge.name.lower() for pledge in self._pledges(picks[0])]
            buttons = tuple(Button(name, msg(f"skat.pledge.{name}")) for name in names)
            return Prompt(msg("skat.ask_pledge", game=kind_name(picks[0])), buttons)
        kinds = tuple(Button(kind, msg("auction.label", name=kind_name(kind))) for kind in (*BASES, NULL))
        return Prompt(msg("skat.ask_game", bid=BIDS[self.step]), kinds)

    def objection(self, picks: Sequence[str]) -> Message | None:
        if self.phase is Phase.DECLARE and NULL in picks and picks[-1] not in self.on_offer():
            return msg("skat.null_too_low", bid=BIDS[self.step])
        card = card_named(picks[-1], self.hands[self.to_move])
        if card and self.trick and card not in self.moves():
            if self._is_trump_led:
                return msg("skat.must_trump", jacks=JACKS)
            if card.suit is self.trick[0].card.suit:
                return msg("skat.jack_is_trump", jacks=JACKS, suit=card.sign)
        return super().objection(picks)

    def sees_hand(self, viewer: int | None, seat: int) -> bool:
        is_open = self.contract is not None and self.contract.pledge is Pledge.OUVERT
        return viewer == seat or (is_open and seat == self.declarer)

    def contract_name(self) -> Message | None:
        return self.contract.message() if self.contract else None

    def headline(self) -> Message:
        return msg("skat.ramsch.name") if self.is_ramsch else super().headline()

    def fan_note(self, seat: int, viewer: int | None) -> Message | None:
        return None if self.is_ramsch else super().fan_note(seat, viewer)

    def terms(self) -> tuple[Value, ...]:
        if self.is_ramsch:
            return (msg("skat.ramsch.goal"),)
        (bid,) = super().terms()
        if self.contract is None:
            return (bid,)
        goal = msg("skat.goal.none" if self.is_misere else f"skat.goal.{self.contract.pledge.name.lower()}")
        return (bid, goal, msg(f"skat.{DOUBLES[self.doubles - 1]}")) if self.doubles else (bid, goal)

    def rungs(self, seat: int | None) -> tuple[Rung, ...]:
        """What each game would be worth with the cards that `seat` knows to be its own."""
        if seat is None or self.contract or (self.phase is not Phase.AUCTION and seat != self.declarer):
            return ()
        cards, bid = self.hands[seat] + self.put_away[seat], BIDS[max(self.step, 0)]
        hand = self.phase is Phase.DECLARE and bool(self.stock)
        values = {kind: value_of(Contract(kind, hand), cards) for kind in (*BASES, NULL)}
        return tuple(
            Rung(msg("skat.worth", game=kind_name(kind), count=value), is_passed=value < bid)
            for kind, value in values.items()
        )

    def standing(self, seat: int) -> Message:
        return self.tricks_of(seat) if self.is_misere else msg("skat.points", count=self.points_taken[seat])

    def notes(self) -> tuple[Message, ...]:
        notes = super().notes()
        if self.is_ramsch:
            return msg("skat.only_jacks", jacks=JACKS), *notes[1:]
        if self.contract is None or self.is_misere:
            return notes
        if self.contract.kind == GRAND:
            return notes[0], msg("skat.only_jacks", jacks=JACKS), *notes[1:]
        return notes[0], msg("skat.trumps", jacks=JACKS, suit=kind_name(self.contract.kind)), *notes[2:]


start = Skat
