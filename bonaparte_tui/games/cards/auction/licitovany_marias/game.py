"""Mariáš with the auction from the box: the talon, the contract, the doubling and the marriages."""

from collections.abc import Collection, Sequence

from bonaparte_tui.engine.gesture import Forfeit, Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.games.cards.auction.common.declarer import TEN_LOW, DeclarerGame, Phase
from bonaparte_tui.games.cards.auction.licitovany_marias.contracts import (
    CONTRACTS,
    KINDS,
    LADDER,
    MOST_DOUBLES,
    PUBLISHERS_STEPS,
    RATES,
    SEVEN_STEP,
    SEVENS_STEP,
    SHARP,
    Contract,
    Part,
    contracts,
    named,
    rate_of,
    seven_of,
)
from bonaparte_tui.games.cards.auction.licitovany_marias.pay import TEN, Deal, Haul
from bonaparte_tui.games.cards.common.table import PASS
from bonaparte_tui.games.cards.common.trick_rules import SPOUSE, TEN_HIGH, follow_suit, head_the_trick, trump_if_void
from bonaparte_tui.games.cards.common.tricks import Discard, Move, discards
from bonaparte_tui.kit.cards import Card, Suit, card_named
from bonaparte_tui.scenes.bill import Item
from bonaparte_tui.scenes.contract import Rung

FOLD, DOUBLE = "fold", "double"
MISTAKE = 6  # the fine for giving up a plain seven


class Marias(DeclarerGame):
    section = "licitovany_marias"
    steps = PUBLISHERS_STEPS
    first_step, top_step = steps[0], steps[-1]
    ceiling = len(LADDER)  # no contract is played from this step up
    kinds: Sequence[str] = tuple(KINDS)
    pays_undoubled_game = False  # at once, without play
    challengers = (2, 1)
    duties = (follow_suit, trump_if_void, head_the_trick)

    def begin(self, referee: Referee) -> None:
        super().begin(referee)
        self.order = TEN_HIGH
        self.contract: Contract | None = None
        self.stakes: dict[Part, int] = {}  # how often each announced part is doubled
        self.open_parts: list[Part] = []  # what the side that is speaking may double
        self.raised: list[Part] = []  # what the other side may then answer
        self.is_first_round = True
        self.sevens: tuple[Card, ...] = ()  # as in `Contract.sevens`, but of either side
        self.marriages: list[list[int]] = [[] for _ in range(self.players)]

    @property
    def topic(self) -> str:
        return self.contract.kind.replace("-", "_") if self.contract else ""

    @property
    def is_misere(self) -> bool:
        return Part.BETL in self.stakes

    def worth(self, card: Card) -> int:
        return TEN if self.trump is not None and card in SHARP else 0

    def step_name(self, step: int) -> Value:
        return named(*LADDER[step])

    @property
    def next_step(self) -> int:
        return next(step for step in self.steps if step > self.step)

    def auction_won(self, referee: Referee) -> None:
        self.take_talon(referee)

    def namable(self, hand: Collection[Card], talon: Collection[Card]) -> list[Contract]:
        """What the declarer could name with these cards."""
        return [one for one in contracts(self.step, hand, talon) if one.step < self.ceiling]

    def biddable(self, hand: Collection[Card]) -> list[Contract]:
        """What the mover could name with these cards, after winning the talon with the call in question."""
        return [one for one in contracts(self.step_in_question, hand) if one.step < self.ceiling]

    def call_for(self, contract: Contract) -> str:
        """The move that names a contract, or leads to it."""
        return str(contract)

    def on_offer(self) -> list[Contract]:
        return self.namable(self.hands[self.declarer], self.put_away[self.declarer])

    def moves(self) -> Sequence[Move]:
        if self.phase is Phase.PLAY:
            cards, kept = super().moves(), self.sevens[: len(self.hands[self.to_move]) - 1]
            return [card for card in cards if card not in kept] or cards
        if self.phase is Phase.AUCTION:
            return self.bids()
        if self.phase is Phase.DISCARD:
            choices = self._discards()
            return [*choices, FOLD] if self.step == SEVEN_STEP or not choices else choices
        if self.phase is Phase.DECLARE:
            return list(dict.fromkeys(map(self.call_for, self.on_offer())))
        against = [str(part) for part in self._parts_against() if self._can_announce(part)]
        return [*(f"{DOUBLE}:{part}" for part in self.open_parts), *against, PASS]

    def forfeit(self, action: Move) -> Forfeit | None:
        return Forfeit.DEAL if action == FOLD else None

    def _discards(self) -> list[Discard]:
        """Those that leave something to name. Below two sevens, a durch is always left."""
        hand = self.hands[self.declarer]
        if self.step < SEVENS_STEP:
            return discards(hand, 2)
        return [one for one in discards(hand, 2) if contracts(self.step, set(hand) - set(one.cards), one.cards)]

    def play(self, move: Move, referee: Referee) -> None:
        if isinstance(move, Card) and self.trump is not None and move.rank in SPOUSE:
            self._marry(move, referee)
        if not isinstance(move, str) or self.phase is Phase.AUCTION:
            super().play(move, referee)
        elif move == FOLD:
            self._pay([Item(msg("licitovany_marias.folded"), change=-self.fine)], referee)
        elif self.phase is Phase.DECLARE:
            self.declare(CONTRACTS[move], referee)
        else:
            self._speak(move, referee)

    @property
    def fine(self) -> int:
        """For giving up, to each defender."""
        return MISTAKE if self.step == SEVEN_STEP else rate_of(*LADDER[self.step])

    def declare(self, contract: Contract, referee: Referee) -> None:
        self.contract, self.trump, self.sevens = contract, contract.trump, contract.sevens
        self.order, self.never_in_talon = (TEN_HIGH, SHARP) if contract.suits else (TEN_LOW, frozenset())
        self.shown |= set(self.sevens)
        self.stakes, self.open_parts = dict.fromkeys(contract.parts, 0), list(contract.parts)
        self.phase, self.to_move = Phase.DOUBLING, self.after(self.declarer)
        referee.say("auction.declares", seat=self.declarer, contract=contract.message())

    # Doubling

    @property
    def stake(self) -> int:
        """What each defender stands to win or lose, before any points beyond a hundred."""
        return sum(RATES[part] * 2**doubles for part, doubles in self.stakes.items()) * (
            1 + (self.trump is Suit.HEARTS)
        )

    def _parts_against(self) -> list[Part]:
        """What the defence may still announce, as far as everybody can tell."""
        if not self.is_first_round or self.trump is None:
            return []
        may_hundred = Part.GAME in self.stakes and Part.HUNDRED_AGAINST not in self.stakes
        return [Part.SEVEN_AGAINST] * (not self.sevens) + [Part.HUNDRED_AGAINST] * may_hundred

    def _can_announce(self, part: Part) -> bool:
        assert self.trump is not None
        return part is Part.HUNDRED_AGAINST or seven_of(self.trump) in self.hands[self.to_move]

    def _speak(self, call: str, referee: Referee) -> None:
        seat = self.to_move
        if call == PASS:
            referee.say("licitovany_marias.content", seat=seat)
            self._next_speaker(referee)
        else:
            part = Part(call.removeprefix(f"{DOUBLE}:"))
            if part in self.stakes:
                self.open_parts.remove(part)
                self.stakes[part] += 1
                referee.say("licitovany_marias.says", seat=seat, call=self._doubling(part, self.stakes[part]))
            else:
                self._announce(part, referee)
            if self.stakes[part] < MOST_DOUBLES:
                self.raised.append(part)
        while self.phase is Phase.DOUBLING and not self.open_parts and not self._parts_against():
            self._next_speaker(referee)

    def _announce(self, part: Part, referee: Referee) -> None:
        assert self.trump is not None
        self.stakes[part] = 0
        if part is Part.SEVEN_AGAINST:
            self.sevens = (seven_of(self.trump),)
            self.shown |= set(self.sevens)
        referee.say("licitovany_marias.says", seat=self.to_move, call=part.label)

    def _next_speaker(self, referee: Referee) -> None:
        if self.to_move != self.defenders[0]:
            self.open_parts, self.raised, self.is_first_round = self.raised, [], False
            if not self.open_parts:
                self.start_play()
                if self.is_paid_without_play:
                    self._pay([Item(msg("licitovany_marias.unplayed"), change=self.stake)], referee)
                return
        self.to_move = self.after(self.to_move)

    def start_play(self) -> None:
        self.phase, self.to_move = Phase.PLAY, self.declarer if self.trump is None else self.forehand

    @property
    def is_paid_without_play(self) -> bool:
        """If nothing more is said."""
        return self.pays_undoubled_game and self.stakes == {Part.GAME: 0}

    @staticmethod
    def _doubling(part: Part, doubles: int) -> Message:
        return msg(
            "licitovany_marias.doubling",
            name=msg(f"licitovany_marias.double.{doubles}"),
            part=msg(f"licitovany_marias.on.{part}"),
        )

    # Points and pay

    def _marry(self, card: Card, referee: Referee) -> None:
        seat, spouse = self.to_move, card._replace(rank=SPOUSE[card.rank])
        if spouse in self.hands[seat]:
            self.marriages[seat].append(40 if card.suit is self.trump else 20)
            self.shown |= {spouse}
            referee.say("licitovany_marias.marries", seat=seat, count=self.marriages[seat][-1])
        else:
            self.lacks[seat] |= {spouse}

    def haul(self, seats: Sequence[int]) -> Haul:
        points, has_last = self.points_taken, len(self.tricks) == self.hand_size and self.tricks[-1][0] in seats
        marriages = tuple(value for seat in seats for value in self.marriages[seat])
        return Haul(sum(points[seat] for seat in seats) + TEN * has_last, marriages)

    def is_lost(self, taker: int) -> bool:
        return self.trump is None and (taker == self.declarer) == self.is_misere

    def score(self, referee: Referee) -> None:
        assert self.contract
        own, defence = self.haul([self.declarer]), self.haul(self.defenders)
        self._pay(Deal(self.contract, self.stakes, self.declarer, self.tricks, own, defence).items(), referee)

    def _pay(self, items: Sequence[Item], referee: Referee) -> None:
        each = sum(item.change or 0 for item in items)
        way = "collects" if each > 0 else "pays" if each else "even"
        total = Item(msg(f"licitovany_marias.total.{way}"), change=each)
        scores = [2 * each if seat == self.declarer else -each for seat in range(self.players)]
        self.settle(
            [*items, total], scores, msg(f"licitovany_marias.{way}", seat=self.declarer, count=abs(each)), referee
        )

    # What is seen

    def gesture(self, action: Move) -> Gesture:
        return tuple(action.split(":")) if action in CONTRACTS and isinstance(action, str) else super().gesture(action)

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.phase is Phase.DECLARE:
            return self._ask_contract(picks)
        if self.phase is Phase.DOUBLING:
            doubles = [
                Button(f"{DOUBLE}:{part}", msg("auction.label", name=self._doubling(part, self.stakes[part] + 1)))
                for part in self.open_parts
            ]
            against = [Button(str(part), msg("auction.label", name=part.label)) for part in self._parts_against()]
            buttons = Button(PASS, msg("licitovany_marias.fine")), *doubles, *against
            return Prompt(msg("licitovany_marias.ask_double" if doubles else "licitovany_marias.ask_against"), buttons)
        if self.phase is Phase.DISCARD and FOLD in (moves := self.moves()):
            text = super().ask(picks).text if len(moves) > 1 else msg("licitovany_marias.must_fold")
            return Prompt(text, (Button(FOLD, msg("licitovany_marias.fold")),))
        if self.phase is Phase.PLAY and not self.trick and len(self.moves()) < len(self.hands[self.to_move]):
            return Prompt(msg("licitovany_marias.ask_lead"))
        return super().ask(picks)

    def _ask_contract(self, picks: Sequence[str]) -> Prompt:
        if not picks:
            kinds = tuple(Button(kind, msg("auction.label", name=named(kind, is_red=False))) for kind in self.kinds)
            return Prompt(msg("licitovany_marias.ask_contract", bid=self.step_name(self.step)), kinds)
        suits = tuple(Button(suit.letter, msg("auction.label", name=self.sign(suit))) for suit in Suit)
        key = "licitovany_marias.ask_trumps" if len(picks) == 1 else "licitovany_marias.ask_helper"
        return Prompt(msg(key, red=self.sign(Suit.HEARTS)), suits)

    def objection(self, picks: Sequence[str]) -> Message | None:
        card = card_named(picks[-1], self.hands[self.to_move])
        if self.phase is Phase.DECLARE and not card:
            return self._why_not_named(picks)
        if self.phase is Phase.DOUBLING and picks[-1] == Part.SEVEN_AGAINST:
            return msg("licitovany_marias.needs_seven")
        if self.phase is Phase.DISCARD and card and self.step >= SEVENS_STEP:
            return msg("licitovany_marias.keep_for_sevens")
        reason = super().objection(picks)
        return reason or (msg("licitovany_marias.keep_seven") if card in self.sevens else None)

    def _why_not_named(self, picks: Sequence[str]) -> Message | None:
        meant = [one for text, one in CONTRACTS.items() if text.split(":")[: len(picks)] == list(picks)]
        if not meant:
            return None
        if all(one.step < self.step for one in meant):
            return msg("licitovany_marias.too_low", bid=self.step_name(self.step))
        return msg("licitovany_marias.needs_seven" if SHARP.isdisjoint(self.talon) else "licitovany_marias.sharp_talon")

    def contract_name(self) -> Message | None:
        return self.contract.message() if self.contract else None

    def terms(self) -> tuple[Value, ...]:
        if self.contract is None:
            return super().terms()
        return tuple(
            self._doubling(part, doubles) if doubles else msg("licitovany_marias.undoubled", part=part.label)
            for part, doubles in self.stakes.items()
        )

    def rungs(self, seat: int | None) -> tuple[Rung, ...]:
        if self.contract:
            red = 1 + self.contract.is_red
            prices = {part: RATES[part] * red * 2**doubles for part, doubles in self.stakes.items()}
            return tuple(
                Rung(
                    msg("licitovany_marias.price", part=part.label, count=price),
                    is_current=part in self.raised + self.open_parts,
                )
                for part, price in prices.items()
            )
        return tuple(Rung(self.step_name(step), step < self.step, step == self.step) for step in self.steps)

    def standing(self, seat: int) -> Message:
        return self.tricks_of(seat) if self.trump is None else msg("cards.points", count=self.haul([seat]).total)

    def fan_note(self, seat: int, viewer: int | None) -> Message | None:
        note, marriages = super().fan_note(seat, viewer), self.marriages[seat]
        return msg("licitovany_marias.married", role=note, count=sum(marriages)) if note and marriages else note
