"""What a bot values in Little Towers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import ClassVar

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.common.bots.exchanges import bad_end
from bonaparte_tui.games.mill.common.rules import Move
from bonaparte_tui.games.mill.vezicky import LETTERS, Towers
from bonaparte_tui.kit.points import NAMES
from bonaparte_tui.search.alpha_beta import AlphaBetaTactics
from bonaparte_tui.search.analysis import Analysis, Choice, Evidence, Line
from bonaparte_tui.search.thinking import Thinking

# For the side that owns "w": a man on top can move, and a free pair at the bottom is one man from the win.
# A man that covers an enemy pair is pinned to it, which makes "bbw" a burden.
TOWER_WORTH = {"w": 20, "ww": 70, "bw": 30, "bbw": -60, "bww": 25, "wbw": 25}
_SWAPPED = str.maketrans(LETTERS, LETTERS[::-1])
_FOR_WHITE = TOWER_WORTH | {tower.translate(_SWAPPED): -worth for tower, worth in TOWER_WORTH.items()}


class TowerTactics(AlphaBetaTactics[Towers, Move]):
    # Medium sees a threat, but not a move that makes two. A turn deeper, it would never lose.
    depths: ClassVar[Mapping[Level, int]] = {Level.EASY: 1, Level.MEDIUM: 2, Level.HARD: 64}
    lead_per_logit = 200.0

    def candidates(self, state: Towers) -> Sequence[Move]:
        """Where a tower stands makes no difference, so one move stands for all between like towers."""
        moves = {_towers_of(state, move): move for move in state.actions()}
        return sorted(moves.values(), key=lambda move: -len(state.towers.get(move.end, "")))

    def repeats(self, state: Towers) -> bool:
        return state.stalling.is_repetition

    def evaluate(self, state: Towers, seat: int) -> float:
        lead = sum(map(_FOR_WHITE.__getitem__, state.towers.values()))
        return -lead if seat else lead

    def forcing(self, state: Towers) -> Sequence[Move]:
        pair = LETTERS[state.to_move] * 2
        if pair not in state.towers.values():
            return ()
        return list(islice((move for move in state.actions() if state.towers.get(move.end) == pair), 1))

    def analyse(self, state: Towers, thinking: Thinking) -> Analysis[Move]:
        """A person is shown every move, each with the value of the candidate that stands for it."""
        if not thinking.is_thorough:
            return super().analyse(state, thinking)
        stand_ins = {_towers_of(state, move): move for move in self.candidates(state)}
        also = tuple(stand_ins[_towers_of(state, move)] for move in thinking.also)
        found = super().analyse(state, replace(thinking, also=also))
        alike = ((move, found.find(stand_ins[_towers_of(state, move)])) for move in state.actions())
        twins = [
            each._replace(move=move, evidence=_without_line(each)) for move, each in alike if each and each.move != move
        ]
        return Analysis([*found.choices, *twins])

    def motive(self, state: Towers, choice: Choice[Move]) -> Message:
        own, enemy = LETTERS[state.to_move], LETTERS[1 - state.to_move]
        left, under = _towers_of(state, choice.move)
        place = NAMES[choice.move.end]
        if under == own * 2:
            return msg("vezicky.why.completes", place=place)
        if left == enemy * 2 + own:
            return msg("vezicky.why.uncovers")
        kind = {enemy * 2: "caps", own: "pairs", "": "starts"}.get(
            under, "covers" if under.endswith(enemy) else "buries"
        )
        return bad_end(state, choice) or msg(f"vezicky.why.{kind}", place=place)


def _towers_of(state: Towers, move: Move) -> tuple[str, str]:
    return "" if move.start is None else state.towers[move.start], state.towers.get(move.end, "")


def _without_line(choice: Choice[Move]) -> Evidence:
    return choice.evidence._replace(actions=()) if isinstance(choice.evidence, Line) else choice.evidence
