"""How bots collect a suit or a rank from the card that travels round."""

import random
from collections import Counter
from collections.abc import Callable, Hashable
from operator import attrgetter
from typing import Any, ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.cards.bots.blind import in_any_order
from bonaparte_tui.games.cards.reaction.common.passing import Passing
from bonaparte_tui.games.cards.reaction.kent import SIGNAL, WAIT, Kent
from bonaparte_tui.games.cards.reaction.vole_lehni import LieDownOx
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.search.analysis import Analysis, Choice
from bonaparte_tui.search.tactics import Tactics
from bonaparte_tui.search.thinking import Thinking

SLIPS = {Level.EASY: 0.15, Level.MEDIUM: 0.04, Level.HARD: 0.0}
# What keeps arriving is not being collected by anyone else, so heeding it breaks a deadlock.
HEED = {Level.EASY: 0.3, Level.MEDIUM: 0.6, Level.HARD: 0.8}
ARRIVING, BLOCKING, JUST_CAME, WHIM = 0.3, 0.4, 0.6, 0.06  # to the hard level in Kent, in cards held
DECISIVE = 10  # a signal or a call, in cards held
CARD_WORTH = 0.023  # of the deal, fitted to results


def _likings(state: Passing, kind: Callable[[Card], Hashable], thinking: Thinking) -> dict[Card | str, float]:
    """The fewer of its kind, the sooner a card goes, and those of the kind being collected go last."""
    hand, rng = state.hands[state.to_move], thinking.rng
    held, arriving = Counter(map(kind, hand)), Counter(map(kind, state.received[state.to_move]))
    promise = {name: count + HEED[thinking.level] * arriving[name] + rng.random() / 2 for name, count in held.items()}
    costs = {**held, max(promise, key=promise.__getitem__): max(held.values()) + 0.5}
    return {card: -costs[kind(card)] for card in in_any_order(hand, thinking)}


def _why_passed(state: Passing, card: Card, kind: Callable[[Card], Hashable]) -> Message:
    held = Counter(map(kind, state.hands[state.to_move]))
    count, most = held[kind(card)], max(held.values())
    key = (
        "reaction.why.spare"
        if count < most
        else "reaction.why.one_of_two"
        if [*held.values()].count(most) > 1
        else "reaction.why.breaks"
    )
    return msg(key, count=count, most=most)


class OxTactics(Tactics[LieDownOx, Card | str]):
    impulsiveness: ClassVar = SLIPS

    def analyse(self, state: LieDownOx, thinking: Thinking) -> Analysis[Card | str]:
        if state.race():
            return Analysis.even(state.moves())
        return Analysis.guessed(_likings(state, attrgetter("suit"), thinking), CARD_WORTH)

    def motive(self, state: LieDownOx, choice: Choice[Any]) -> Message:
        return msg("reaction.why.race") if state.race() else _why_passed(state, choice.move, attrgetter("suit"))


class KentTactics(Tactics[Kent, Card | str]):
    impulsiveness: ClassVar = SLIPS
    blur: ClassVar = {Level.HARD: WHIM}

    def beginner_move(self, state: Kent, rng: random.Random) -> Card | str:
        """A beginner passes the wrong card, but misses no signal."""
        if state.asking:
            return state.call_of(state.to_move) if state.believes(state.to_move) else WAIT
        return SIGNAL if state.may_signal and state.has_four(state.to_move) else rng.choice(state.hands[state.to_move])

    def analyse(self, state: Kent, thinking: Thinking) -> Analysis[Card | str]:
        seat = state.to_move
        if state.race():
            return Analysis.even(state.moves())
        likings: dict[Card | str, float]
        if state.asking:
            likings = {state.call_of(seat): DECISIVE if state.believes(seat) else -DECISIVE, WAIT: 0}
        elif thinking.level is Level.HARD:
            likings = {card: -self._use(state, card) for card in state.hands[seat]}
        else:
            likings = _likings(state, attrgetter("rank"), thinking)
        if SIGNAL in state.moves():
            likings[SIGNAL] = DECISIVE if state.has_four(seat) else -DECISIVE
        return Analysis.guessed(likings, CARD_WORTH)

    def motive(self, state: Kent, choice: Choice[Any]) -> Message:
        seat, move = state.to_move, choice.move
        if isinstance(move, Card):
            return _why_passed(state, move, attrgetter("rank"))
        if state.race():
            return msg("reaction.why.race")
        if move == SIGNAL:
            return msg("kent.why.signals" if state.has_four(seat) else "kent.why.bluffs")
        verb = "waits" if move == WAIT else "calls"
        return msg(f"kent.why.{verb}" if state.believes(seat) else f"kent.why.{verb}_on_bluff")

    @staticmethod
    def _use(state: Kent, card: Card) -> float:
        """A rank that was passed on and has not come back may be the next player's, so a card of it is held back."""
        seat = state.to_move
        hand, came, gone = state.hands[seat], state.received[seat], state.received[state.after(seat)]
        held = sum(other.rank is card.rank for other in hand)
        arriving = sum(other.rank is card.rank for other in came)
        kept_by_others = sum(other.rank is card.rank and other not in hand for other in gone)
        return held + (held >= 3) + ARRIVING * arriving + BLOCKING * kept_by_others + JUST_CAME * (came[-1:] == (card,))
