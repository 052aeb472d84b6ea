"""Motives met in random matches, each with the position before and after its move."""

import random
from itertools import product
from typing import Any, NamedTuple

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.search.analysis import Choice, Figures, after
from bonaparte_tui.search.branches import branches
from bonaparte_tui.search.levels import decide, tactics_of
from bonaparte_tui.search.thinking import Thinking
from bonaparte_tui.text.words import Words

UNTRIED = object()  # what a check returns where it cannot tell


class Claim(NamedTuple):
    before: Any
    move: Any
    after: Any
    said: dict

    @property
    def me(self):
        return self.before.to_move

    @property
    def hand(self):
        return self.after.hands[self.me]

    @property
    def wins(self):
        return bool(self.after.result) and self.me in self.after.result.winners

    def percent(self, holds):
        """Of the unseen cards."""
        unseen = self.before.secrets(self.me)
        return round(100 * sum(map(holds, unseen)) / len(unseen))

    def ends(self, move=None):
        """Every way in which the dice may fall, each with its probability."""
        return branches(self.before, self.move if move is None else move)

    def odds(self, happens, move=None, out_of=100):
        return round(out_of * sum(odds for odds, end in self.ends(move) if happens(end)))

    def faces(self, happens):
        """Of one die that is about to be thrown."""
        return tuple(face for face, (_, end) in enumerate(self.ends(), 1) if happens(end))

    def gained(self, tally, end=None):
        return getattr(end or self.after, tally)[self.me] - getattr(self.before, tally)[self.me]

    def drawing(self, card):
        """The position after the move, with `card` on top of the stock."""
        state = self.before.copy()
        state.stock.append(card)
        return after(state, self.move)

    def answered(self, card):
        """The position after the move, if the next player holds only `card`."""
        state = self.after.copy()
        state.hands[state.to_move] = [card]
        return state


def check_claims(game_ids, checks, seeds=2, steps=120):
    """Every motive must read in both languages and ignore the secrets, and each of `checks` must be met and hold."""
    met = set()
    for game, seed in product(map(find_game, game_ids.split()), range(seeds)):
        rng, tactics = random.Random(seed), tactics_of(game)
        referee = Referee(LooseChance(rng))
        state = game.new_state(game.setup(), referee)
        for _ in range(steps):
            if state.outcome():
                break
            move = decide(game, state, Thinking(Level.EASY, rng, effort=5))
            for tried in () if state.is_interval else (move, rng.choice(state.actions())):
                choice = Choice(tried, 0.5, 0, Figures({"share": 0.4}))
                motive = tactics.motive(state, choice)
                guessed = tactics.motive(state.resample(state.to_move, LooseChance(rng)), choice)
                for words in Words("cs"), Words("en"):
                    assert words.of(motive) == words.of(guessed)
                if check := checks.get(motive.key.partition(".why.")[2]):
                    held = check(Claim(state, tried, after(state, tried), motive.values))
                    assert held, (game.id, tried, motive)
                    if held is not UNTRIED:
                        met.add(motive.key.partition(".why.")[2])
            state.apply(move, referee)
    assert met == set(checks), set(checks) - met
