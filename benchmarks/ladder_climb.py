"""One game's ladder within a budget of processor time: how long the bots think, and which step is played next."""

import random
import time
from statistics import fmean

from ladder_figures import STEPS, TABLE_SECONDS, Figures, Step, Timing, Verdict
from ladder_match import Bot, play, points, seatings, solo_points

from bonaparte_tui.bots.decide import decide
from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.state import State
from bonaparte_tui.engine.tactics import Level, Thinking

PARTS = {"hard-medium": 0.5, "medium-easy": 0.25, "easy-random": 0.1, "hard-random": 0.15}  # of the budget
LEAD = 4  # hard gets at least this many times medium's time
SHORTEST_SECONDS = 0.004
FEWEST_MATCHES, AMPLE_MATCHES = 8, 40  # what a step's thinking time is fitted to
MOST_ROUNDS = 1000
SETTLED_Z, SETTLED_MATCHES = 3.3, 20  # far beyond the 95% line, so that stopping early seldom makes a verdict
SEEDS_WITHOUT_CHOICE = 20
PILOT_POSITIONS, PILOT_SECONDS = 5, 0.2


def climb(game_id: str, figures: Figures | None, budget: float, seconds: float | None, only: str | None) -> Figures:
    game = find_game(game_id)
    figures = figures or _plan(game, budget, seconds)
    while name := _next_step(figures, budget, only):
        started = time.process_time()
        if figures.players == 1:
            _play_deal(game, figures)
        else:
            _play_round(game, figures, name)
        figures.steps[name].cpu = round(figures.steps[name].cpu + time.process_time() - started, 4)
    return figures


def _next_step(figures: Figures, budget: float, only: str | None) -> str | None:
    """Every step gets one round. Then the unsettled steps share the budget."""
    unsettled = [
        name
        for name, step in figures.steps.items()
        if not step.rounds or (figures.cpu < budget and only in (None, name) and not _is_settled(step))
    ]
    return min(unsettled, key=lambda name: figures.steps[name].cpu / PARTS[name], default=None)


def _is_settled(step: Step) -> bool:
    clear = step.matches >= SETTLED_MATCHES and step.verdict(SETTLED_Z) is not Verdict.OPEN
    return clear or step.rounds_played >= MOST_ROUNDS


def _play_round(game: Game, figures: Figures, name: str) -> None:
    step = figures.steps[name]
    upper, lower = map(Bot, STEPS[name], step.seconds)
    earned = []
    for seats in seatings(figures.players):
        bots = [upper if seat in seats else lower for seat in range(figures.players)]
        earned.append(points(play(game, bots, step.rounds_played + 1, figures.timing).state.outcome(), seats))
    step.add_round(earned)


def _play_deal(game: Game, figures: Figures) -> None:
    """Each level tries the deal once with the same deadline, which gives every step a round."""
    top = figures.steps["hard-medium"]
    outcomes = {}
    for level in Level:
        bot = Bot(level, top.seconds[0])
        outcome = outcomes[level] = play(game, [bot], top.rounds_played + 1, figures.timing).state.outcome()
        won, scored = figures.solo.get(level.value, (0, 0))
        figures.solo[level.value] = [won + bool(outcome.winners), scored + outcome.scores[0]]
    for name, (upper, lower) in STEPS.items():
        figures.steps[name].add_round([solo_points(game, outcomes[upper], outcomes[lower])])


def _plan(game: Game, budget: float, seconds: float | None) -> Figures:
    """The lower levels think as at the table where the budget allows it. Hard gets what is left."""
    players = min((count for count in game.players if count > 1), default=1)
    if not _has_choice(game, players):
        return Figures(players)
    pilot = play(game, [Bot(Level.EASY, PILOT_SECONDS if players > 1 else SHORTEST_SECONDS)] * players, 0, Timing())
    choices = _choices(game, [step.before for step in pilot.steps])
    needed = _mediums_seconds(game, choices)
    moves = max(1.0, len(choices) / min(players, 2))

    def affordable(name: str, matches: int) -> float:
        return max(SHORTEST_SECONDS, budget * PARTS[name] / (matches * moves))

    fitted = max(affordable("hard-medium", AMPLE_MATCHES), LEAD * needed)
    hard = seconds or min(TABLE_SECONDS, fitted, affordable("hard-medium", FEWEST_MATCHES))
    if players == 1:
        return Figures(players, {name: Step([float(f"{hard:.2g}")] * 2) for name in STEPS})
    below_hard = TABLE_SECONDS if hard >= min(TABLE_SECONDS, LEAD * needed) else hard / LEAD
    spare = max(hard, affordable("medium-easy", FEWEST_MATCHES))
    deadlines = {
        "hard-medium": (hard, below_hard),
        "medium-easy": (TABLE_SECONDS if spare >= needed else spare, TABLE_SECONDS),
        "easy-random": (TABLE_SECONDS, TABLE_SECONDS),
        "hard-random": (seconds or min(hard, affordable("hard-random", FEWEST_MATCHES)), TABLE_SECONDS),
    }
    return Figures(players, {name: Step([float(f"{s:.2g}") for s in pair]) for name, pair in deadlines.items()})


def _has_choice(game: Game, players: int) -> bool:
    for seed in range(SEEDS_WITHOUT_CHOICE):
        match = play(game, [Bot(Level.RANDOM, TABLE_SECONDS)] * players, seed, Timing())
        states = [step.before for step in match.steps]
        if _choices(game, states) or any(state.race() for state in states):
            return True
    return False


def _choices(game: Game, states: list[State]) -> list[State]:
    tactics = game.new_tactics()
    return [state for state in states if len(tactics.candidates(state)) > 1]


def _mediums_seconds(game: Game, choices: list[State]) -> float:
    """What medium takes for a move when nothing hurries it."""
    rng = random.Random(0)
    taken = []
    for state in choices[:1] + rng.sample(choices, min(len(choices), PILOT_POSITIONS)):
        thinking = Thinking(Level.MEDIUM, rng, PILOT_SECONDS, clock=time.process_time)
        decide(game, state, thinking)
        taken.append(time.process_time() - thinking.started)
    return fmean(taken[1:] or [0.0])  # the first move also loads the game's tables
