"""Rounds of betting with all-ins and side pots, over cards that a subclass deals."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from bonaparte_tui.engine.gesture import Forfeit
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.cards.common.chip_game import STAKE_BUTTONS, STAKES, ChipGame
from bonaparte_tui.games.cards.common.showdown import best_of
from bonaparte_tui.games.cards.poker.common.ladder import Strength, strength
from bonaparte_tui.kit.cards import FRENCH_PACK, Card
from bonaparte_tui.scenes.faces import Face
from bonaparte_tui.scenes.gaming import GamingTable, Place

CHECK, CALL, FOLD, RAISE = "check", "call", "fold", "raise"
MOST_BETS = 4  # a bet and three raises


class Wager(NamedTuple):
    """A check, a call or a bet, as the table saw it."""

    seat: int
    round: int
    pot: int  # with all stakes, before it
    called: int
    raised: int


Claim: TypeAlias = tuple[str, int, list[int]]  # a part of a pot: its message, size and winners


def all_to_the_best(size: int, hands: dict[int, Strength]) -> list[Claim]:
    return [("poker.log.wins", size, best_of(hands))]


class Rules(NamedTuple):
    pack: Sequence[Card] = FRENCH_PACK
    opener: Callable[[Strength], bool] | None = None  # which hands may make the first bet of a deal, unless all may
    claims: Callable[[int, dict[int, Strength]], list[Claim]] = all_to_the_best  # how a pot is divided


PLAIN = Rules()


class Poker(ChipGame):
    def __init__(self, setup: Setup, referee: Referee, rules: Rules = PLAIN) -> None:
        self.rules, self.pack = rules, rules.pack
        self.standard = setup.options["ladder"] == "standard"
        self.times_asked, self.times_raised = [0] * setup.players, [0] * setup.players  # in the whole match
        super().__init__(setup, referee)

    @abstractmethod
    def go_on(self, referee: Referee) -> None:
        """Deal what comes next and call `start_betting`, or `show_down`. `rounds` counts the rounds so far."""

    def open_deal(self, referee: Referee) -> None:
        self.live = self.seated[:]  # those who have not folded
        self.rounds = self.bets = 0
        self.wagers: tuple[Wager, ...] = ()
        self.waiting: list[int] = []
        self.said: dict[int, Message] = {}
        self.collect_antes(referee)
        self.go_on(referee)

    def strength_of(self, cards: Sequence[Card]) -> Strength:
        return strength(cards, standard=self.standard)

    # A round of betting

    def _able(self, first: int) -> list[int]:
        """Who is in the deal with chips to bet, round the table."""
        return [seat for seat in self.round_from(first) if seat in self.live and self.chips.purses[seat]]

    def start_betting(self, first: int, referee: Referee) -> None:
        able = self._able(first)
        self.bets, self.waiting, self.said = 0, able if len(able) > 1 else [], {}
        self.could_bet = bool(self.waiting)
        self._pass_the_word(referee)

    def _pass_the_word(self, referee: Referee) -> None:
        if self.waiting and len(self.live) > 1:
            self.to_move = self.waiting[0]
            return
        self.waiting = []
        self.chips = replace(self.chips, pot=self.at_stake, stakes=(0,) * self.players)
        self.rounds += 1
        if len(self.live) == 1:
            self.share_pot(self.live, referee)
        else:
            self.go_on(referee)

    @property
    def to_call(self) -> int:
        return min(max(self.chips.stakes) - self.chips.stakes[self.to_move], self.chips.purses[self.to_move])

    @property
    def at_stake(self) -> int:
        return self.chips.pot + sum(self.chips.stakes)

    def is_opener(self, hand: Sequence[Card]) -> bool:
        return self.rules.opener is None or self.rules.opener(self.strength_of(hand))

    def may_open(self) -> bool:
        return self.rounds > 0 or self.is_opener(self.hands[self.to_move])

    def raises(self) -> list[int]:
        is_open = self.bets < MOST_BETS and len(self._able(0)) > 1 and (self.bets > 0 or self.may_open())
        return [amount for amount in STAKES if is_open and self.to_call + amount <= self.chips.purses[self.to_move]]

    def moves(self) -> Sequence[str]:
        return [CALL if self.to_call else CHECK, *(f"{RAISE}:{amount}" for amount in self.raises()), FOLD]

    def forfeit(self, action: str) -> Forfeit | None:
        return Forfeit.DEAL if action == FOLD else None

    def play(self, move: str, referee: Referee) -> None:
        seat, (verb, _, amount) = self.waiting.pop(0), move.partition(":")
        paid = 0 if verb == FOLD else self.to_call + int(amount or 0)
        self.times_asked[seat] += 1
        self.times_raised[seat] += bool(amount)
        if verb != FOLD:
            self.wagers += (Wager(seat, self.rounds, self.at_stake, self.to_call, int(amount or 0)),)
        self.chips = self.chips.staked(seat, paid)
        verb = "bet" if verb == RAISE and not self.bets else verb
        referee.say(f"poker.log.{verb}", seat=seat, count=int(amount or paid))
        self.said[seat] = msg(f"poker.said.{verb}")
        if paid and not self.chips.purses[seat]:
            referee.say("poker.log.all_in", seat=seat)
        if verb == FOLD:
            self.live.remove(seat)
        elif amount:
            self.bets += 1
            self.waiting = [other for other in self._able(seat) if other != seat]
        self._pass_the_word(referee)

    # The showdown

    def pots(self) -> list[tuple[int, list[int]]]:
        """The main pot and the side pots, each with the seats that can win it."""
        put_in = [-self.gain(seat) for seat in range(self.players)]
        levels = sorted({put_in[seat] for seat in self.live})
        pots, covered = [], 0
        for level in levels:
            # Chips left from earlier deals fall to the main pot, and folded seats' chips above all levels to the last.
            beyond = 0 if level == levels[-1] else sum(max(amount - level, 0) for amount in put_in)
            pots.append((self.chips.pot - beyond - covered, [seat for seat in self.live if put_in[seat] >= level]))
            covered = self.chips.pot - beyond
        return pots

    def show_down(self, referee: Referee) -> None:
        self.exposed = frozenset(self.live)
        hands = {seat: self.strength_of(self.hands[seat]) for seat in self.live}
        for seat in self.live:
            referee.say("poker.log.shows", seat=seat, hand=_named(hands[seat]))
        winners = set()
        for number, (size, seats) in enumerate(self.pots()):
            if len(seats) == 1:
                referee.say("poker.log.gets_back", seat=seats[0], count=size)
                self.chips = self.chips.paid_out(seats[0], size)
                continue
            if number:
                referee.say("poker.log.side_pot", count=size)
            for key, part, takers in self.rules.claims(size, {seat: hands[seat] for seat in seats}):
                winners.update(takers)
                self._pay(key, part, takers, referee)
        self.close_deal(sorted(winners), referee)

    def _pay(self, key: str, amount: int, seats: list[int], referee: Referee) -> None:
        """Odd chips go to the earliest seats."""
        for place, seat in enumerate(seats):
            share = amount // len(seats) + (place < amount % len(seats))
            self.chips = self.chips.paid_out(seat, share)
            referee.say(key, seat=seat, count=share)

    # What is seen

    def faces(self, seat: int, viewer: int | None) -> tuple[Face, ...]:
        hand = self.hands[seat]
        if self.sees_hand(viewer, seat):
            counts = [card.rank for card in hand].count
            return tuple(sorted(hand, key=lambda card: (-counts(card.rank), -card.rank, card)))
        return (None,) * len(hand)

    def _note(self, seat: int, viewer: int | None) -> Value:
        if seat not in self.live:
            return msg("poker.said.fold")
        if self.sees_hand(viewer, seat):
            return _named(self.strength_of(self.hands[seat]))
        return self.said.get(seat, "") if self.chips.purses[seat] or self.result else msg("poker.said.all_in")

    def place(self, seat: int, viewer: int | None) -> Place:
        place = super().place(seat, viewer)
        if seat not in self.seated:
            return place
        return replace(
            place, faces=self.faces(seat, viewer), note=self._note(seat, viewer), is_out=seat not in self.live
        )

    def table(self, seat: int | None, picks: Sequence[str]) -> GamingTable:
        return GamingTable(self.places(seat), (self.pot_spot(),))

    def ask(self, picks: Sequence[str]) -> Prompt:
        if picks:
            return Prompt(msg("poker.ask_raise" if self.bets else "poker.ask_bet"), STAKE_BUTTONS)
        buttons = (
            Button(CALL, msg("poker.call", count=self.to_call)) if self.to_call else Button(CHECK, msg("poker.check")),
            Button(RAISE, msg("poker.raise" if self.bets else "poker.bet")),
            Button(FOLD, msg("poker.fold")),
        )
        return Prompt(msg("poker.ask_call", count=self.to_call) if self.to_call else msg("poker.ask_check"), buttons)

    def objection(self, picks: Sequence[str]) -> Message | None:
        if not self.waiting:
            return None
        if picks[-1] == CHECK:
            return msg("poker.no_check")
        if picks[0] != RAISE:
            return None
        if self.bets == MOST_BETS:
            return msg("poker.no_more_raises")
        if not self.bets and not self.may_open():
            return msg("poker.no_openers")
        return msg("poker.limit", count=len(self.raises())) if self.raises() else msg("poker.cannot_raise")


def _named(hand: Strength) -> Message:
    return msg(f"poker.kind.{hand.kind.name.lower()}")
