"""Bots against each other, with the seats rotating."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.search.levels import decide
from bonaparte_tui.search.matching import FIRST_STRENGTH, next_strength
from bonaparte_tui.search.thinking import Thinking


@dataclass
class Tally:
    """`wins` follows the levels as they were given, wherever each sat. `draws` are the games that nobody won."""

    games: int
    wins: list[int]
    draws: int


def play_out(
    match: LiveMatch,
    levels: Sequence[Level],
    seconds: float = 1.0,
    effort: int | None = None,
    strength: float = FIRST_STRENGTH,
) -> Outcome:
    rng = random.Random(match.chance.seed)
    while (outcome := match.state.outcome()) is None:
        match.play(
            decide(
                match.game, match.state, Thinking(levels[match.state.to_move], rng, seconds, effort, strength=strength)
            )
        )
    return outcome


def arena(
    game: Game,
    setup: Setup,
    levels: Sequence[Level],
    games: int,
    seed: int,
    seconds: float = 1.0,
    effort: int | None = None,
) -> Tally:
    """A matched bot follows the others' results from game to game."""
    tally, strength = Tally(games, [0] * len(levels), 0), FIRST_STRENGTH
    for number in range(games):
        entrants = [(seat + number) % len(levels) for seat in range(len(levels))]
        match = LiveMatch(game, setup, RecordedChance(seed + number))
        outcome = play_out(match, [levels[entrant] for entrant in entrants], seconds, effort, strength)
        won = [levels[entrants[seat]] is not Level.MATCHED for seat in outcome.winners]
        strength = next_strength(game.levels, strength, fmean(won or [0.5]), number)
        tally.draws += not outcome.winners
        for seat in outcome.winners:
            tally.wins[entrants[seat]] += 1
    return tally
