"""One game's ladder within a budget of processor time: how long the bots think, and which step is played next."""

import random
import sys
import time
from statistics import fmean
from typing import NamedTuple

from ladder_figures import STEPS, TABLE_SECONDS, Figures, Step, Verdict
from ladder_match import Bot, lead, play, points, result, seatings, solo_points

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.outcome import Best
from bonaparte_tui.engine.player import LADDER, Level
from bonaparte_tui.engine.state import State
from bonaparte_tui.search.levels import decide, tactics_of
from bonaparte_tui.search.thinking import Thinking

PARTS = {"hard-medium": 0.65, "medium-easy": 0.2, "easy-random": 0.05, "hard-random": 0.1}  # of the budget
LEAD = 5  # hard gets this many times medium's time
SHORTEST_SECONDS, SHORTEST_AGAINST_MEDIUM = 0.004, 0.02
LONG_MATCH = 0.3  # seconds that medium thinks in it
MOST_ROUNDS = 2000
SETTLED_Z = 2.8  # well beyond the 95% line, so that stopping early seldom makes a verdict
SETTLED_MATCHES = dict.fromkeys(STEPS, 12) | {"hard-random": 20}
GREATER_TABLES = {"high-low-poker": 4}  # two would split every pot
SEEDS_WITHOUT_CHOICE = 20
PILOT_POSITIONS, PILOT_SECONDS = 12, 0.2
IS_PYPY = sys.implementation.name == "pypy"  # once it has warmed up, it is up to three times as quick
WARM_UP_SECONDS, LONGEST_SECONDS = (2.0, TABLE_SECONDS / 3) if IS_PYPY else (0.0, TABLE_SECONDS)


class Course(NamedTuple):
    """What the command line asks for."""

    budget: float
    seconds: float | None
    only: str | None  # the step
    rounds: int | None  # of that step, in place of the budget and the stopping rule
    as_in_menu: bool


def climb(game_id: str, figures: Figures | None, course: Course) -> Figures:
    game = find_game(game_id)
    if figures is None or not figures.is_whole:
        kept, figures = figures, _plan(game, course.seconds)
        for step in figures.steps.values():
            step.options = dict(game.preferred) if course.as_in_menu else {}
        if kept:
            figures.steps, figures.by_deal = figures.steps | kept.steps, kept.by_deal
    while name := _next_step(figures, course):
        started = time.process_time()
        if figures.players == 1:
            _play_deal(game, figures)
        else:
            _play_round(game, figures, name)
        figures.steps[name].cpu = round(figures.steps[name].cpu + time.process_time() - started, 4)
    return figures


def _next_step(figures: Figures, course: Course) -> str | None:
    """Every step gets one round. Then the unsettled steps share the budget."""
    budget, only = course.budget, course.only
    if only and course.rounds and figures.steps:
        if figures.steps[only].rounds_played < course.rounds:
            return only
        budget = 0
    unsettled = [
        name
        for name, step in figures.steps.items()
        if not step.rounds or (figures.cpu < budget and only in (None, name) and not _is_settled(name, step))
    ]
    return min(unsettled, key=lambda name: figures.steps[name].cpu / PARTS[name], default=None)


def _is_settled(name: str, step: Step) -> bool:
    clear = step.matches >= SETTLED_MATCHES[name] and step.verdict(SETTLED_Z) is not Verdict.OPEN
    return clear or step.rounds_played >= MOST_ROUNDS


def _play_round(game: Game, figures: Figures, name: str) -> None:
    step = figures.steps[name]
    upper, lower = map(Bot, STEPS[name], (step.seconds, TABLE_SECONDS))
    earned, leads = [], []
    tables = seatings(figures.players)
    if game.setup(figures.players, step.options).has_two_legs:  # one match gives each level both sides
        tables = [tables[step.rounds_played % 2]]
    for seats in tables:
        bots = [upper if seat in seats else lower for seat in range(figures.players)]
        outcome = result(play(game, bots, step.rounds_played + 1, by_deal=figures.by_deal, options=step.options).state)
        earned.append(points(outcome, seats))
        if outcome.best is not Best.NEITHER and _is_played_for_points(game):
            leads.append(lead(outcome, seats))
    step.add_round(earned, sum(leads) if leads else None)


def _is_played_for_points(game: Game) -> bool:
    """Not where a bot rightly risks a great loss for a narrow win: against a bank, or by holding melds back."""
    return game.family in ("cards", "domino") and not game.package.endswith("stakes") and game.id != "oklahoma-rummy"


def _play_deal(game: Game, figures: Figures) -> None:
    """Each level tries the deal once with the same deadline, which gives every step a round."""
    top = figures.steps["hard-medium"]
    outcomes = {}
    for level in LADDER:
        outcome = outcomes[level] = result(play(game, [Bot(level, top.seconds)], top.rounds_played + 1).state)
        won, scored = figures.solo.get(level.value, (0, 0))
        figures.solo[level.value] = [won + bool(outcome.winners), scored + outcome.scores[0]]
    for name, (upper, lower) in STEPS.items():
        figures.steps[name].add_round([solo_points(game, outcomes[upper], outcomes[lower])])


def _plan(game: Game, seconds: float | None) -> Figures:
    players = GREATER_TABLES.get(game.id) or min((count for count in game.players if count > 1), default=1)
    if not _has_choice(game, players):
        return Figures(players)
    pilot = play(game, [Bot(Level.EASY, PILOT_SECONDS if players > 1 else SHORTEST_SECONDS)] * players, 0)
    states = [step.before for step in pilot.steps]
    choices = choices_in(game, states)
    needed = _mediums_seconds(game, choices)
    hard = seconds or float(f"{min(LONGEST_SECONDS, max(SHORTEST_AGAINST_MEDIUM, LEAD * needed)):.2g}")
    if players == 1:
        return Figures(players, {name: Step(hard) for name in STEPS})
    steps = {name: Step(TABLE_SECONDS) for name in STEPS}
    steps["hard-medium"].seconds = hard
    steps["hard-random"].seconds = seconds or float(f"{hard / LEAD:.2g}")
    if game.id == "zlodejska-partie":  # later, partners change and each side has a bot of either level
        return Figures(players, steps, by_deal=True)
    # Where chips go into a pot, the first deal does not tell what they come to.
    is_for_pots = game.package.endswith(("poker", "stakes"))
    has_deals = not is_for_pots and any(state.is_interval and hasattr(state, "result") for state in states)
    return Figures(players, steps, by_deal=has_deals and needed * len(choices) > LONG_MATCH)


def _has_choice(game: Game, players: int) -> bool:
    for seed in range(SEEDS_WITHOUT_CHOICE):
        states = [step.before for step in play(game, [Bot(Level.RANDOM, TABLE_SECONDS)] * players, seed).steps]
        if choices_in(game, states) or any(state.race() for state in states):
            return True
    return False


def choices_in(game: Game, states: list[State]) -> list[State]:
    tactics = tactics_of(game)
    return [state for state in states if len(tactics.candidates(state)) > 1]


def _mediums_seconds(game: Game, choices: list[State]) -> float:
    """What medium takes for a move when nothing hurries it."""
    rng = random.Random(0)

    def taken(state: State) -> float:
        thinking = Thinking(Level.MEDIUM, rng, PILOT_SECONDS, clock=time.process_time)
        decide(game, state, thinking)
        return time.process_time() - thinking.started

    if not choices:
        return 0.0
    started = time.process_time()
    taken(choices[0])  # this also loads the game's tables
    while time.process_time() - started < WARM_UP_SECONDS and taken(rng.choice(choices)) > SHORTEST_SECONDS / 100:
        pass
    return fmean(map(taken, rng.sample(choices, min(len(choices), PILOT_POSITIONS))))
