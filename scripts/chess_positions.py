"""Quiet chess positions with Stockfish's judgement of each, for train_chess.py.

Stockfish plays itself one move deep and with slips. In every position it values all the moves, and the ends of some of
those lines are kept, which are much like the leaves of a search.

apt-get install stockfish
python scripts/chess_positions.py positions.bin --games 10000
"""

import argparse
import random
import struct
import subprocess
from collections.abc import Iterator
from math import exp
from pathlib import Path

from bonaparte_tui.games.chess.common.fen import OPENING, read_fen
from bonaparte_tui.games.chess.common.men import KIND, KINDS, KING, NAMES, PAWN, POINTS, SIDE_BITS, Move
from bonaparte_tui.games.chess.common.notation import uci
from bonaparte_tui.games.chess.common.state import Chess

KEPT_LINES, DECIDED, FEWEST_MEN = 14, 1100, 5
TURNS = range(40, 150)  # games are cut off, or endings would crowd out the middle game
OPENING_TURNS, OPENING_WHIM, WHIM = 8, 35, 8  # in hundredths of a pawn
MERCY = 0.2  # the leader slips by this share of its lead, so that games reach their endings
MOVEMENT = Chess.movement
MOVES = {
    uci(move): move
    for move in (Move(a, b, c) for a in range(len(NAMES)) for b in range(len(NAMES)) for c in (0, *KINDS))
}


def lines_in(stockfish: subprocess.Popen, state: Chess) -> list[tuple[int, list[str]]]:
    """Each move's score for the mover and its line, but for mates."""
    stockfish.stdin.write(f"position fen {state.position()}\ngo depth 1\n")
    stockfish.stdin.flush()
    lines = []
    while not (text := stockfish.stdout.readline()).startswith("bestmove"):
        if scored := text.partition(" cp ")[2]:
            lines.append((int(scored.partition(" ")[0]), scored.rpartition(" pv ")[2].split()))
    return lines


def is_quiet(board: bytearray, side: int) -> bool:
    """Whether no capture may win anything. Stockfish's lines often stop short of one that their score includes."""
    targets = set()
    for start, end, promotion in [move for move in MOVEMENT.free_moves(board, side) if board[move[1]] or move[2]]:
        is_cheap = POINTS[board[start] & KIND] < POINTS.get(board[end] & KIND, 0) and not board[start] & KING
        if promotion or is_cheap or not MOVEMENT.attacks(board, 1 - side, end):
            return False
        if end in targets and SIDE_BITS[1 - side] | PAWN not in [board[at] for at in MOVEMENT.pawn_attacks(side, end)]:
            return False
        targets.add(end)
    return True


def records_of_a_game(stockfish: subprocess.Popen, rng: random.Random) -> Iterator[bytes]:
    """The board, the side to move and its score."""
    state = Chess(read_fen(OPENING, OPENING))
    for turn in range(rng.choice(TURNS)):
        is_over = state.outcome() or sum(map(bool, state.board)) < FEWEST_MEN
        if is_over or not (lines := lines_in(stockfish, state)) or abs(best := lines[0][0]) > DECIDED:
            return
        for score, line in rng.sample(lines, min(len(lines), KEPT_LINES)):
            leaf = state.copy()
            for move in line:
                leaf._play(MOVES[move])
            if not leaf.in_check and is_quiet(leaf.board, leaf.to_move):
                yield struct.pack("<64sBh", leaf.board, leaf.to_move, -score if len(line) % 2 else score)
        whim = (OPENING_WHIM if turn < OPENING_TURNS else WHIM) + MERCY * max(best, 0)
        [(_, line)] = rng.choices(lines, [exp((score - best) / whim) for score, _ in lines])
        state._play(MOVES[line[0]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=10000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    arguments = parser.parse_args()
    rng, pipe = random.Random(arguments.seed), subprocess.PIPE
    with (
        subprocess.Popen(arguments.stockfish, stdin=pipe, stdout=pipe, text=True) as stockfish,
        arguments.file.open("wb") as file,
    ):
        stockfish.stdin.write("setoption name MultiPV value 256\n")
        for _ in range(arguments.games):
            file.writelines(records_of_a_game(stockfish, rng))


if __name__ == "__main__":
    main()
