"""A whole match judged move by move: its course, its turning points, and what was luck."""

import multiprocessing
import os
import random
import signal
import sys
import time
from collections import Counter
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr
from functools import partial
from typing import Any

from bonaparte_tui.coach.grades import Grade, Judgement, judge
from bonaparte_tui.coach.hindsight import Hindsight, Lost, hindsight
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.record import from_record, to_record
from bonaparte_tui.search.thinking import Thinking

USUAL_SECONDS = 0.3  # a move
BUDGET_SECONDS = 15.0  # for a match without its second looks: a long one gets less time a move
LEAST_SECONDS = 0.05
MOST_PROCESSES = 4
WORTH_PROCESSES = 2.0  # seconds of work
STROKE_OF_LUCK = 0.15
HINDSIGHT_SECONDS, HINDSIGHT_EFFORT = 2.0, 10_000

_match_in_worker: LiveMatch


class Review:
    """`judgements` fills up while `judging` runs. Its keys are places in the match's steps; forced moves have none."""

    def __init__(self, match: LiveMatch) -> None:
        self._match = match
        self.decisions = [place for place, step in enumerate(match.steps) if len(step.before.actions()) > 1]
        self.judgements: dict[int, Judgement] = {}
        self.hindsight: Hindsight | None = None

    @property
    def is_done(self) -> bool:
        return len(self.judgements) == len(self.decisions)

    def judging(self, seconds: float | None = None, effort: int | None = None) -> Generator[int, None, None]:
        """Yields each place once it is judged, in order. Closing it stops the work, and another call takes it up."""
        if not self.judgements:
            allowance = HINDSIGHT_SECONDS, effort and HINDSIGHT_EFFORT
            thinking = Thinking(Level.HARD, random.Random(0), *allowance, clock=time.thread_time)
            self.hindsight = hindsight(self._match, thinking)
        places = [place for place in self.decisions if place not in self.judgements]
        processes = min(os.cpu_count() or 1, MOST_PROCESSES)
        if seconds is None:
            share = BUDGET_SECONDS * processes / max(len(self.decisions), 1)
            seconds = max(LEAST_SECONDS, min(USUAL_SECONDS, share))
        if effort or processes == 1 or seconds * len(places) < WORTH_PROCESSES or not self._match.has_past:
            for place in places:
                self.judge(place, seconds, effort)
                yield place
            return
        # Textual's stand-in for standard error has no file descriptor to hand to a new process.
        with redirect_stderr(sys.__stderr__):
            spawning = multiprocessing.get_context("spawn")
            pool = ProcessPoolExecutor(processes, spawning, _start_worker, (to_record(self._match),))
            judged = pool.map(partial(_judge_in_worker, seconds), places)
        try:
            for place, judgement in zip(places, judged, strict=True):
                self.judgements[place] = judgement
                yield place
        finally:
            pool.shutdown(cancel_futures=True)

    def judge(self, place: int, seconds: float, effort: int | None = None) -> Judgement:
        """One decision, in this thread. It replaces an earlier judgement."""
        self.judgements[place] = _judge_step(self._match, place, seconds, effort)
        return self.judgements[place]

    def grade(self, place: int) -> Grade:
        return self.judgements[place].grade if place in self.judgements else Grade.FORCED

    def grades(self, seat: int) -> Counter[Grade]:
        return Counter(each.grade for each in list(self.judgements.values()) if each.seat == seat)

    def given_away(self, seat: int) -> float:
        return sum(each.given_away for each in list(self.judgements.values()) if each.seat == seat)

    def turning_points(self) -> list[int]:
        """The grave faults and strokes of luck, or failing those the inaccuracies; and where a puzzle was lost."""
        judged = dict(self.judgements)
        turns = [place for place in judged if judged[place].grade.is_grave or self.stroke_of_luck(place)]
        turns = turns or [place for place in judged if judged[place].grade.is_fault]
        lost = self.hindsight
        return sorted({*turns, lost.place}) if lost and lost.lost is not Lost.FROM_THE_START else turns

    def course(self, seat: int) -> dict[int, float]:
        """The seat's prospects after each move that tells of them."""
        is_duel = self._match.setup.players == 2 and not self._match.game.hidden
        return {
            place: each.played.value if each.seat == seat else 1 - each.played.value
            for place, each in dict(self.judgements).items()
            if each.played.is_measured and (is_duel or each.seat == seat)
        }

    def luck(self, place: int) -> float:
        """By how much the mover's prospects have changed since its last decision, through nobody's play."""
        now, gifts = self.judgements[place], 0.0
        for earlier in reversed(range(place) if self._match.game.chance and now.best.is_measured else range(0)):
            if self._match.steps[earlier].before.is_interval:  # each deal has its own values
                break
            if before := self.judgements.get(earlier):
                if before.seat == now.seat:
                    return now.best.value - before.played.value - gifts if before.played.is_measured else 0.0
                gifts += before.played.loss * self._share_of_gift(before.seat, now.seat, place)
        return 0.0

    def _share_of_gift(self, giver: int, seat: int, place: int) -> float:
        """How much of what `giver` throws away comes to `seat`."""
        state = self._match.steps[place].before
        allies = {seat, *state.partners(seat)}
        return -1.0 if giver in allies else len(allies) / (state.players - len(allies))

    def stroke_of_luck(self, place: int) -> float:
        """`luck`, where it is worth a word."""
        return swing if abs(swing := self.luck(place)) >= STROKE_OF_LUCK else 0.0


def _judge_step(match: LiveMatch, place: int, seconds: float, effort: int | None) -> Judgement:
    step = match.steps[place]
    thinking = Thinking(Level.HARD, random.Random(place), seconds, effort, clock=time.thread_time)
    return judge(match.game, step.before, step.action, thinking)


def _start_worker(record: dict[str, Any]) -> None:
    global _match_in_worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _match_in_worker = from_record(record)


def _judge_in_worker(seconds: float, place: int) -> Judgement:
    return _judge_step(_match_in_worker, place, seconds, None)
