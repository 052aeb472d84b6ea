"""Whom a bot gives the card."""

import random
from typing import ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.cards.shedding.bots.shedding import SLIPS
from bonaparte_tui.games.cards.shedding.stara_panna import OldMaid
from bonaparte_tui.search.analysis import Analysis, Choice
from bonaparte_tui.search.tactics import Tactics
from bonaparte_tui.search.thinking import Thinking

CARD_WORTH = 0.045  # of the deal, fitted to results


class OldMaidTactics(Tactics[OldMaid, str]):
    impulsiveness: ClassVar = {Level.EASY: SLIPS}

    def analyse(self, state: OldMaid, thinking: Thinking) -> Analysis[str]:
        """The card goes to an opponent, for choice the one nearest to winning."""
        takers = state.takers(state.turned) if state.turned else {}
        burdens = {pick: 1 - state.cards_left(seat) / 100 for pick, seat in takers.items() if seat != state.to_move}
        return Analysis.guessed({m: burdens.get(m, -1 if m in takers else 0) for m in state.moves()}, CARD_WORTH)

    def beginner_move(self, state: OldMaid, rng: random.Random) -> str:
        assert state.turned
        return rng.choice(list(state.takers(state.turned)))

    def motive(self, state: OldMaid, choice: Choice[str]) -> Message:
        if not state.turned:
            return msg("cards.no_choice")
        seat = state.takers(state.turned).get(choice.move)
        if seat is None or seat == state.to_move:
            return msg("stara_panna.why.middle" if seat is None else "stara_panna.why.keeps")
        return msg("stara_panna.why.gives", seat=seat, count=state.cards_left(seat) + 1)
