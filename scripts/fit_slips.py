"""Fits `costs` of the patiences' rules of thumb: the share of winnable deals that each kind of slip loses.

    python scripts/fit_slips.py [GAME ...] [--seconds S] [--ordinary]

Along the hint's line, while cards are hidden, another move is made and the hint goes on from there, on the true cards.
What that does to the result is regressed on the slip's size.

The lists of winnable deals lean to those that the hint wins. --ordinary is a check without that lean: it plays any
deals, and divides by the share of them that the hint wins.
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from math import sqrt
from typing import Any

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.patience.bots.hints import PatienceTactics, Slip
from bonaparte_tui.games.patience.bots.solving import QUIET, solve
from bonaparte_tui.games.patience.common.patience import Patience
from bonaparte_tui.search.analysis import after
from bonaparte_tui.search.levels import as_known, tactics_of
from bonaparte_tui.search.thinking import OutOfTime, Thinking

VARIANTS: tuple[tuple[str, Mapping[str, object]], ...] = (
    ("rocni-obdobi", {}),
    ("pyramida", {}),
    ("trinactky", {"rules": "standard"}),
    ("ctyri-zakleti", {}),
    ("skryte-dolovani", {}),
    ("kotilion", {}),
    ("kotilion", {"passes": 3}),
    ("solitaire", {}),
    ("solitaire", {"rules": "klondike"}),
)
HINT_EFFORT, SOLVER_EFFORT = 40, 300
SLIPS_A_DEAL = 4


def hint(tactics: PatienceTactics, state: Patience[Any], rng: random.Random) -> Any:
    thinking, moves = Thinking(Level.HARD, rng, effort=HINT_EFFORT), tactics.candidates(state)
    return moves[0] if len(moves) == 1 else tactics.analyse(as_known(state, thinking), thinking).best.move  # type: ignore[arg-type]


def comes_out(
    tactics: PatienceTactics, start: Patience[Any], rng: random.Random, line: list[tuple[Any, Any]] | None = None
) -> bool:
    """`line` gains the choices that were made with cards hidden, each as a state and the hint."""
    state = start.copy()
    while state.actions() and any(state.secrets(0)):
        move = hint(tactics, state, rng)
        if line is not None and len(state.moves()) > 1:
            line.append((state.copy(), move))
        state.apply(move, QUIET)
    with suppress(OutOfTime):
        if state.actions() and (node := tactics.node(state)):
            return solve(node, Thinking(Level.HARD, rng, effort=SOLVER_EFFORT)) is not None
    while state.actions():
        state.apply(hint(tactics, state, rng), QUIET)
    return state.score == state.goal


def fit(game_id: str, options: Mapping[str, object], seconds: float, *, is_winnable: bool) -> None:
    game, rng, end = find_game(game_id), random.Random(1), time.process_time() + seconds
    tactics, setup = tactics_of(game), game.setup(1, {**options, "winnable": is_winnable})
    assert isinstance(tactics, PatienceTactics)
    samples, results = defaultdict[str, list[tuple[float, int]]](list), []
    while time.process_time() < end:
        start, line = game.new_state(setup, Referee(LooseChance(rng))), list[tuple[Any, Any]]()
        assert isinstance(start, Patience)
        results.append(comes_out(tactics, start, rng, line))
        slips: list[tuple[Any, Any, Slip]] = [
            (state, move, slip)
            for state, best in line
            for move in state.moves()
            if move != best and (slip := tactics.slip(state, move, best)) and slip.size
        ]
        for state, move, slip in rng.sample(slips, min(len(slips), SLIPS_A_DEAL)):
            samples[slip.kind].append((slip.size, results[-1] - comes_out(tactics, after(state, move), rng)))
    print(f"{game_id} {dict(options)}: the hint wins {sum(results)} of {len(results)}")
    scale = 1 if is_winnable else len(results) / max(sum(results), 1)
    for kind, pairs in samples.items():
        squares = sum(size * size for size, _ in pairs)
        cost = sum(size * lost for size, lost in pairs) / squares
        reach = 1.96 * sqrt(sum((size * (lost - cost * size)) ** 2 for size, lost in pairs)) / squares
        print(f"    {kind}: {scale * cost:.3f} ± {scale * reach:.3f}, n={len(pairs)}; in use {tactics.costs[kind]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--seconds", type=float, default=6, help="of processor time, for each variant")
    parser.add_argument("--ordinary", action="store_true")
    arguments = parser.parse_args()
    for game_id, options in VARIANTS:
        if game_id in arguments.games or not arguments.games:
            fit(game_id, options, arguments.seconds, is_winnable=not arguments.ordinary)


if __name__ == "__main__":
    main()
