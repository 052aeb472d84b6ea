"""The review of `hard`'s own matches and of `random`'s, game by game. The figures go to docs/coach.csv."""

import csv
import random
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import count
from math import hypot
from pathlib import Path
from typing import Any

from intervals import mean, share

from bonaparte_tui.coach.grades import LOSSES, Grade, grade_of, judge
from bonaparte_tui.engine.catalogue import games
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.state import State
from bonaparte_tui.search.levels import decide, tactics_for
from bonaparte_tui.search.thinking import Thinking
from bonaparte_tui.storage.setups import fitted

TABLE = Path(__file__).parent.parent / "docs" / "coach.csv"
LEVELS = (Level.HARD, Level.RANDOM)
FIGURES = ("decisions", "of them at stake", "grave", "faults", "mean loss")
REASON = "why not by grave faults"  # the one column that is not measured; a new run keeps it
COLUMNS = ("game", "family", "ms", *(f"{level}: {name}" for level in LEVELS for name in FIGURES), "told apart", REASON)
LINE = 0.05  # the share of grave faults that hard must stay under, and random clearly over
MOST_STEPS = {Level.HARD: 120, Level.RANDOM: 400}
FROM_A_MATCH, MOST_DECISIONS, BARREN_MATCHES = 12, 240, 3
HASTE = 8  # hard is so many times quicker over the moves that only lead to those under review
ROUND, MOST_ROUNDS = 20, 4  # a round has the time of so many analyses


class Verdict(StrEnum):
    GRAVE = "by grave faults"
    LOSS = "by mean loss"
    NOT = "no"
    HARD_FAULTED = "hard is faulted"
    NO_CHOICE = "no choice"


class Sample:
    """One level's decisions, from matches against itself.

    A careless player loses a puzzle within a few moves, so there the positions are those of the hint's own line.
    """

    def __init__(self, game: Game, level: Level, seconds: float, seed: int) -> None:
        self.game, self.level, self.seconds, self.rng = game, level, seconds, random.Random(seed)
        self.decisions = 0
        self.losses: list[float] = []  # of those at stake: with prospects so poor that no move is a mistake, none is
        self._states = self._choices(seed)

    def grow(self) -> None:
        spent = 0.0
        while spent < ROUND * self.seconds and self.decisions < MOST_DECISIONS:
            started = time.process_time()
            if (state := next(self._states, None)) is None:
                return
            # The first match also pays for loading the game and its tables.
            started = started if self.decisions else time.process_time()
            move = decide(self.game, state, self._thinking(self.level, self.seconds))
            judgement = judge(self.game, state, move, self._thinking(Level.HARD, self.seconds))
            self.decisions += 1
            if judgement.best.value >= LOSSES[Grade.MISTAKE]:
                self.losses.append(judgement.given_away)
            spent += min(time.process_time() - started, ROUND * self.seconds / 8)

    def _thinking(self, level: Level, seconds: float) -> Thinking:
        return Thinking(level, random.Random(self.rng.random()), seconds, clock=time.process_time)

    def _choices(self, first_seed: int) -> Iterator[State[Any]]:
        game, found = self.game, 0
        setup = fitted(game, game.default_players, game.preferred)  # as the app deals it
        is_solo = setup.players == 1
        level, seconds = (Level.HARD, self.seconds) if is_solo else (self.level, self.seconds / HASTE)
        for seed in count(first_seed):
            match, states = LiveMatch(game, setup, RecordedChance(seed)), []
            while match.to_move is not None and len(match.steps) < MOST_STEPS[level]:
                match.play(decide(game, match.state, self._thinking(level, seconds)))
                state = match.steps[-1].before
                if not state.is_interval and len(tactics_for(game, state).candidates(state.in_play)) > 1:
                    states.append(state)
            found += len(states)
            if not found and seed + 1 >= first_seed + BARREN_MATCHES:
                return
            yield from self.rng.sample(states, min(len(states), FROM_A_MATCH * (1 + is_solo)))

    @property
    def grave(self) -> int:
        return sum(grade_of(loss).is_grave for loss in self.losses)

    @property
    def is_under_the_line(self) -> bool:
        return self.grave < LINE * max(len(self.losses), 1)

    def figures(self) -> list[object]:
        faults, loss = sum(grade_of(loss).is_fault for loss in self.losses), sum(self.losses) / max(len(self.losses), 1)
        return [self.decisions, len(self.losses), self.grave, faults, f"{loss:.4f}"]


def verdict(hard: Sample, careless: Sample) -> Verdict:
    if not careless.decisions:
        return Verdict.NO_CHOICE
    if not hard.is_under_the_line:
        return Verdict.HARD_FAULTED
    if min(len(careless.losses), len(hard.losses)) < 2:
        return Verdict.NOT
    if careless.grave > 2 and share(careless.grave, len(careless.losses)).low > LINE:
        return Verdict.GRAVE
    more, less = mean(careless.losses), mean(hard.losses)
    is_clear = more.value - less.value > hypot(more.value - more.low, less.high - less.value)
    return Verdict.LOSS if is_clear else Verdict.NOT


def measured(game: Game, seconds: float, seed: int) -> list[object]:
    hard, careless = samples = [Sample(game, level, seconds, seed) for level in LEVELS]
    careless.grow()
    if careless.decisions:
        hard.grow()
    for _ in range(MOST_ROUNDS - 1):
        if (found := verdict(hard, careless)) not in (Verdict.GRAVE, Verdict.NO_CHOICE):
            (hard if found is Verdict.HARD_FAULTED else careless).grow()
    figures = (figure for sample in samples for figure in sample.figures())
    return [game.id, game.family, f"{1000 * seconds:g}", *figures, verdict(hard, careless)]


def measure(chosen: Iterable[Game], seconds: float, seed: int) -> None:
    """Renews these games' rows, and prints the totals of the whole table."""
    with TABLE.open(encoding="utf-8", newline="") as file:
        rows = {row["game"]: row for row in csv.DictReader(file)}
    for game in chosen:
        started, cells = time.process_time(), measured(game, seconds, seed)
        reason = "" if cells[-1] is Verdict.GRAVE else rows.get(game.id, {}).get(REASON, "")
        rows[game.id] = dict(zip(COLUMNS, map(str, [*cells, reason]), strict=True))
        print(*cells, f"({time.process_time() - started:.1f} s)", flush=True)
        with TABLE.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, COLUMNS, lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows[each.id] for each in games() if each.id in rows)
    print(dict(Counter(row["told apart"] for row in rows.values())))
    for level in LEVELS:
        counts = [(int(row[f"{level}: grave"]), int(row[f"{level}: of them at stake"])) for row in rows.values()]
        grave, total = map(sum, zip(*counts, strict=True))
        print(
            f"{level}: {grave} of {total} are grave; in the mean game", mean([g / n for g, n in counts if n]).rounded(3)
        )
