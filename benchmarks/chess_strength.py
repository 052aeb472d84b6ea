"""The hard chess bot against Stockfish held to a rating: twenty openings, each with both colours.

apt install stockfish; pip install chess
OPENBLAS_NUM_THREADS=1 python benchmarks/chess_strength.py --results chess.jsonl

Every game is played to its end, and added to the results file, so the same command takes up a run that was cut off.
With `--first` a second process shares the work. The bot is timed by processor time and Stockfish by the clock.
"""

import argparse
import json
import random
import time
from pathlib import Path
from typing import Any

import chess
import chess.engine
from intervals import share

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.player import Level
from bonaparte_tui.search.levels import decide
from bonaparte_tui.search.thinking import Thinking

OPENINGS = (
    "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6",
    "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7",
    "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6",
    "c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5",
    "e4 e6 d4 d5 Nc3 Nf6 Bg5 Be7",
    "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6",
    "e4 c6 d4 d5 e5 Bf5 Nf3 e6",
    "d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O",
    "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6",
    "Nf3 d5 g3 Nf6 Bg2 c6 O-O Bg4",
    "d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4",
    "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6",
    "d4 f5 g3 Nf6 Bg2 e6 Nf3 Be7",
    "e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6",
    "d4 d5 Bf4 Nf6 e3 c5 c3 Nc6",
    "e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7",
    "c4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7",
    "e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4",
    "d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5",
    "e4 c5 c3 Nf6 e5 Nd5 d4 cxd4",
)


def play(number: int, seconds: float, rival: chess.engine.SimpleEngine) -> dict[str, object]:
    game, board, rng = find_game("sachy"), chess.Board(), random.Random(number)
    match = LiveMatch(game, game.setup(2), RecordedChance(number))
    colour = chess.BLACK if number % 2 else chess.WHITE
    opening, longest = OPENINGS[number // 2 % len(OPENINGS)].split(), 0.0
    while (outcome := match.state.outcome()) is None:
        if board.ply() < len(opening):
            move = board.parse_san(opening[board.ply()])
        elif board.turn == colour:
            thinking = Thinking(Level.HARD, rng, seconds, clock=time.process_time)
            move = board.parse_uci(match.state.text(decide(game, match.state, thinking)))
            longest = max(longest, time.process_time() - thinking.started)
        else:
            move = rival.play(board, chess.engine.Limit(time=seconds), game=number).move
        board.push(move)
        match.play(match.state.parse(move.uci()))
    return {
        "number": number,
        "points": outcome.scores[number % 2],
        "longest": round(longest, 2),
        "moves": chess.Board().variation_san(board.move_stack),
    }


def played_in(results: Path) -> dict[int, dict[str, Any]]:
    return {game["number"]: game for game in map(json.loads, results.read_text().splitlines())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--results", type=Path, required=True, help="a file of its own for each set of settings")
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    parser.add_argument("--elo", type=int, default=2100)
    parser.add_argument("--seconds", type=float, default=1.0, help="a move, for each side")
    parser.add_argument("--games", type=int, default=2 * len(OPENINGS))
    parser.add_argument("--first", type=int, default=0, help="the number of the game to begin with")
    arguments = parser.parse_args()
    arguments.results.touch()
    with chess.engine.SimpleEngine.popen_uci(arguments.stockfish) as rival:
        rival.configure({"UCI_LimitStrength": True, "UCI_Elo": arguments.elo})
        for number in range(arguments.first, arguments.games):
            if number not in played_in(arguments.results):
                game = play(number, arguments.seconds, rival)
                with arguments.results.open("a") as results:
                    print(json.dumps(game), file=results)
    played = played_in(arguments.results).values()
    points = [game["points"] for game in played]
    print(f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}: {share(sum(points), len(points)).percent()}")
    print(f"The longest move took {max(game['longest'] for game in played)} s")


if __name__ == "__main__":
    main()
