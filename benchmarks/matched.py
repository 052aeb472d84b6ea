"""Whether the level `matched` settles where its opponent wins about half of the matches.

python benchmarks/matched.py [GAME...]

Easy and medium stand in for a person, in a game of each family that has skill. After 15 matches to settle, the share
of the points that they take in the following ones counts. The seats alternate, and every level has a fixed effort.
"""

import argparse
from statistics import fmean

from intervals import share

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.player import Level
from bonaparte_tui.search.arena import play_out
from bonaparte_tui.search.matching import FIRST_STRENGTH, next_strength

GAMES = (
    "dama", "zrave-sachy", "mlyn", "ovcinec", "go-bang", "clovece-nezlob-se", "detske-vrhcaby", "vsechno-nebo-nic",
    "sedma", "domino", "mikado", "pexeso",
)  # fmt: skip
SETTLING = 15


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", nargs="*", default=GAMES)
    parser.add_argument("--matches", type=int, default=40)
    parser.add_argument("--effort", type=int, default=400)
    arguments = parser.parse_args()
    for game in map(find_game, arguments.game):
        cells = []
        for person in (Level.EASY, Level.MEDIUM):
            strength, results, strengths = FIRST_STRENGTH, [], []
            for number in range(SETTLING + arguments.matches):
                seat, match = number % 2, LiveMatch(game, game.setup(2), RecordedChance(number + 1))
                levels = [person if place == seat else Level.MATCHED for place in range(2)]
                winners = play_out(match, levels, effort=arguments.effort, strength=strength).winners
                results.append(float(seat in winners) if len(winners) == 1 else 0.5)
                strengths.append(strength)
                strength = next_strength(game.levels, strength, results[-1], number)
            score = share(sum(results[SETTLING:]), arguments.matches)
            cells.append(f"{score.value:.0%} at {fmean(strengths[SETTLING:]):.1f}")
        print(f"| `{game.id}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
