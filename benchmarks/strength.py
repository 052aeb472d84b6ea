"""One level against another, on all cores, with the seats rotating. Prints a Markdown table.

python benchmarks/strength.py dama sachy mlyn --games 40
python benchmarks/strength.py --family mill --games 20 --seconds 0.1
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bonaparte_tui.bots.arena import play_out
from bonaparte_tui.engine.catalogue import find_game, games
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.tactics import Level


def result(arguments: argparse.Namespace, game_id: str, number: int) -> str:
    game = find_game(game_id)
    players = min(count for count in game.players if count > 1)
    seat = number % players
    levels = [arguments.level if place == seat else arguments.against for place in range(players)]
    match = LiveMatch(game, game.setup(players), RecordedChance(number + 1))
    winners = play_out(match, levels, arguments.seconds, arguments.effort).winners
    return "won" if seat in winners else "lost" if winners else "drawn"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", nargs="*")
    parser.add_argument("--family", action="append", default=[])
    parser.add_argument("--level", type=Level, default=Level.HARD)
    parser.add_argument("--against", type=Level, default=Level.RANDOM)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=1.0)
    parser.add_argument("--effort", type=int, help="positions a move in place of seconds, which repeats exactly")
    parser.add_argument("--cores", type=int)
    arguments = parser.parse_args()
    chosen = [*map(find_game, arguments.game), *(game for game in games() if game.family in arguments.family)]
    print("| Game | Won | Drawn | Lost |\n|---|--:|--:|--:|")
    with ProcessPoolExecutor(arguments.cores) as pool:
        for game in (game for game in chosen if max(game.players) > 1):
            results = list(pool.map(partial(result, arguments, game.id), range(arguments.games)))
            counts = " | ".join(str(results.count(kind)) for kind in ("won", "drawn", "lost"))
            print(f"| {game.id} | {counts} |", flush=True)


if __name__ == "__main__":
    main()
