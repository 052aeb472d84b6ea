"""Perft beside a peer library: how many times as fast the moves are listed and played.

pip install chess; python benchmarks/move_generation.py python-chess
pip install pydraughts; python benchmarks/move_generation.py pydraughts --shallower 3
pip install py-draughts; python benchmarks/move_generation.py py-draughts

The two draughts libraries have one import name, so each needs an environment of its own.

Both sides count alike: every move but the last is played, the last ones are listed and counted, and nothing is kept
about positions. The peer pushes and pops. This side is timed through its "state", which it copies for each move and
which also keeps and checks the draw rules; in draughts also on a bare "board", which like the peer's does not. The
sides take turns, by processor time, and their counts must agree. The first run fills this side's tables.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from intervals import mean

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.referee import Referee

REFEREE = Referee(RecordedChance(0))


class Case(NamedTuple):
    name: str
    game: str
    options: dict[str, Any]
    position: str | None
    depth: int


CHESS = [
    Case(name, "sachy", {}, fen, depth)
    for name, fen, depth in (
        ("opening", None, 4),
        ("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3),
        ("rook ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4),
        ("promotions", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3),
        ("middle game", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 3),
    )
]
STANDARD = {"rules": "standard"}
# One in which no chain has two routes to the same end, which py-draughts lists once and this side twice.
MIDDLE_GAME = "W:Wa1,a3,c3,d2,d4,e1,e3,e5,g1,h2,i1,i3,j2:Ba9,b10,c7,c9,d8,e9,f10,g3,g9,h8,h10,i7,j8,j10"
DRAUGHTS = [
    Case("international, opening", "mezinarodni-dama", STANDARD, None, 6),
    Case("international, middle game", "mezinarodni-dama", STANDARD, MIDDLE_GAME, 5),
    Case("international, kings", "mezinarodni-dama", STANDARD, "W:WKc1,b4,h4,g3,i3:BKh10,a7,c7,i7,d8", 5),
    Case("Russian, opening", "ruska-dama", STANDARD, None, 6),
    Case("Brazilian, opening", "mezinarodni-dama", STANDARD | {"board": 8}, None, 6),
]


def ours(state: Any, depth: int) -> int:
    if depth == 1:
        return len(state.actions())
    total = 0
    for action in state.actions():
        after = state.copy()
        after.apply(action, REFEREE)
        total += ours(after, depth - 1)
    return total


def bare(rules: Any, board: bytearray, side: int, depth: int) -> int:
    moves = rules.moves(board, side)
    if depth == 1:
        return len(moves)
    total = 0
    for move in moves:
        after = board[:]
        rules.play(after, move)
        total += bare(rules, after, 1 - side, depth - 1)
    return total


def theirs(board: Any, moves: Callable[[Any], list[Any]], depth: int) -> int:
    if depth == 1:
        return len(moves(board))
    total = 0
    for move in moves(board):
        board.push(move)
        total += theirs(board, moves, depth - 1)
        board.pop()
    return total


def numbered(position: str, size: int = 10) -> str:
    """PDN FEN with the squares' numbers in place of their names."""

    def number(piece: str) -> str:
        name = piece.removeprefix("K")
        return piece[: -len(name)] + str((size - int(name[1:])) * size // 2 + (ord(name[0]) - ord("a")) // 2 + 1)

    turn, *armies = position.split(":")
    return ":".join([turn, *(army[0] + ",".join(map(number, army[1:].split(","))) for army in armies)])


def peers_count(peer: str, case: Case) -> Callable[[int], int]:
    if peer == "python-chess":
        import chess

        return partial(theirs, chess.Board(case.position or chess.STARTING_FEN), lambda at: list(at.legal_moves))
    import draughts

    variant = case.name.split(",")[0].replace("international", "standard").capitalize()
    if peer == "pydraughts":
        board = draughts.Board(variant.lower(), numbered(case.position) if case.position else "startpos")
        return partial(theirs, board, lambda at: at.legal_moves())
    kind = getattr(draughts, f"{variant}Board")
    return partial(
        theirs, kind.from_fen(numbered(case.position)) if case.position else kind(), lambda at: at.legal_moves
    )


def timed(count: Callable[[int], int], depth: int) -> tuple[int, float]:
    started = time.process_time()
    return count(depth), time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("peer", choices=["python-chess", "py-draughts", "pydraughts"])
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--shallower", type=int, default=0, help="turns less, for a slow peer")
    arguments = parser.parse_args()
    print("| Position | Depth | Count | Through | Times as fast | In the first run |\n|---|--:|--:|---|--:|--:|")
    for case in CHESS if arguments.peer == "python-chess" else DRAUGHTS:
        game, depth = find_game(case.game), case.depth - arguments.shallower
        state = game.new_state(game.setup(2, case.options, case.position), REFEREE)
        ways = {} if case in CHESS else {"board": partial(bare, state.rules, state.board, state.side)}
        ways["state"] = partial(ours, state)
        peer, ratios = peers_count(arguments.peer, case), {way: [] for way in ways}
        for _ in range(arguments.rounds + 1):
            their_count, their_time = timed(peer, depth)
            for way, counting in ways.items():
                count, our_time = timed(counting, depth)
                if count != their_count:
                    raise SystemExit(f"{case.name}: {count} here, and {their_count} by {arguments.peer}")
                ratios[way].append(their_time / our_time)
        for way, (first, *later) in ratios.items():
            print(f"| {case.name} | {depth} | {count:,} | {way} | {mean(later).rounded(2)} | {first:.2f} |", flush=True)


if __name__ == "__main__":
    main()
