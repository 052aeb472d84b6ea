"""One level against another in card and domino games, as in duplicate bridge. Prints a Markdown table.

python benchmarks/duplicate.py                      the figures in docs/strength.md
python benchmarks/duplicate.py skat --deals 100 --level medium --against easy

Each deal is played once for every seat, with `--level` in that seat and `--against` in all others. A deal's figure is
the mean of that seat's lead over the others, so two equal bots get exactly nought. Partners share a level, so a game in
pairs is played once for each side. No peer is needed.
"""

import argparse
import time
from collections.abc import Callable
from statistics import fmean
from typing import Any, NamedTuple

from intervals import mean
from ladder_match import Whims

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.search.levels import decide
from bonaparte_tui.search.thinking import Thinking

FIRST_SEED = 1_000_000  # the bots were tuned on lower ones


def wins(state: Any) -> list[float]:
    """In per cent, so that a lead of 10 between two players is 55 to 45."""
    winners = state.outcome().winners
    return [100.0 * (seat in winners) for seat in range(state.players)]


def points(state: Any) -> list[float]:
    return list(state.result.scores)


def penalties(state: Any) -> list[float]:
    return [-score for score in state.result.scores]


class Row(NamedTuple):
    players: int
    measure: Callable[[Any], list[float]]
    deals: int
    effort: int = 600
    first_seed: int = FIRST_SEED
    in_pairs: bool = False


ROWS = {
    "sedma": Row(2, wins, 200),
    "prsi": Row(2, wins, 500),
    "sestasedesat": Row(2, wins, 550, first_seed=2 * FIRST_SEED),
    "omnibus": Row(4, points, 30),
    "cerna-marie": Row(3, penalties, 30),
    "rummy": Row(2, wins, 300),
    "kanasta": Row(2, points, 100),
    "kanasta:pairs": Row(4, points, 400, in_pairs=True),
    "oklahoma-rummy": Row(2, wins, 150),
    "domino": Row(2, wins, 450),
    "skat": Row(3, points, 250),
    "licitovany-marias": Row(3, points, 900, first_seed=4 * FIRST_SEED),
}


class Duel:
    def __init__(self, game_id: str, row: Row, level: Level, against: Level) -> None:
        self.game, self.row, self.level, self.against = find_game(game_id), row, level, against
        self.longest = 0.0  # of `level`'s decisions, in seconds of processor time

    def lead(self, seed: int) -> float:
        known: dict[tuple[Any, ...], Any] = {}  # the tables agree until the levels first differ
        leads = []
        sides = self.row.players // (2 if self.row.in_pairs else 1)
        for first in range(sides):
            seats = range(first, self.row.players, sides)
            scores = self.row.measure(self._played(seed, seats, known))
            leads.append(scores[first] - fmean(score for seat, score in enumerate(scores) if seat not in seats))
        return fmean(leads)

    def _played(self, seed: int, seats: range, known: dict[tuple[Any, ...], Any]) -> Any:
        referee = Referee(RecordedChance(seed))
        state = self.game.new_state(self.game.setup(self.row.players), referee)
        played: tuple[Any, ...] = ()
        whims = Whims(seed)
        while not state.is_interval and state.outcome() is None:
            level = self.level if state.to_move in seats else self.against
            rng = whims.at(state)
            if (level, played) not in known:
                started = time.process_time()
                known[level, played] = decide(self.game, state, Thinking(level, rng, effort=self.row.effort))
                if level is self.level:
                    self.longest = max(self.longest, time.process_time() - started)
            played += (known[level, played],)
            state.apply(played[-1], referee)
        return state


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", nargs="*", help=", ".join(ROWS))
    parser.add_argument("--level", type=Level, default=Level.HARD)
    parser.add_argument("--against", type=Level, default=Level.MEDIUM)
    parser.add_argument("--players", type=int)
    parser.add_argument("--deals", type=int)
    parser.add_argument("--effort", type=int, help="playouts a move")
    parser.add_argument("--first-seed", type=int, help="of the first deal")
    arguments = parser.parse_args()
    if unknown := [game_id for game_id in arguments.game if game_id not in ROWS]:
        parser.error(f"no row for {', '.join(unknown)}")
    changes = {
        name: value for name in ("players", "deals", "effort", "first_seed") if (value := getattr(arguments, name))
    }
    print("| Game | Players | Measure | Lead | Longest move | Run |\n|---|--:|---|---|--:|--:|")
    for game_id in arguments.game or ROWS:
        row, started = ROWS[game_id]._replace(**changes), time.process_time()
        duel = Duel(game_id.partition(":")[0], row, arguments.level, arguments.against)
        lead = mean([duel.lead(row.first_seed + number) for number in range(row.deals)])
        times = f"{duel.longest:.2f} s | {time.process_time() - started:.0f} s"
        print(f"| {game_id} | {row.players} | {row.measure.__name__} | {lead.rounded(2)} | {times} |", flush=True)


if __name__ == "__main__":
    main()
