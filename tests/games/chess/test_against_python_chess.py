"""Seeded random games, move by move beside python-chess."""

import random
from collections import Counter

import chess
import pytest

from bonaparte_tui import Match
from tests.support.matches import state_of

STARTS = (
    chess.STARTING_FEN,
    "r3k2r/p1pp1p1p/8/1P2P1P1/1p2p1p1/8/P1PP1P1P/R3K2R w KQkq - 0 1",
    "6k1/5ppp/8/1Q1Q4/8/1Q1Q4/8/4K3 w - - 0 1",
    "k7/p1p5/P1P5/8/8/5p1p/5P1P/7K w - - 0 1",
    "7k/8/5K2/6Q1/8/8/8/8 w - - 80 60",
    "k7/P7/2K5/8/8/8/8/8 w - - 0 1",
    "4k3/8/3n4/8/8/2B5/8/4K3 w - - 0 1",
)
ENDINGS = (
    ("chess.mate", chess.Board.is_checkmate),
    ("chess.no_material", chess.Board.is_insufficient_material),
    ("chess.stalemate", chess.Board.is_stalemate),
    ("common.repetition", lambda board: board.is_repetition(3)),
    ("chess.no_progress", lambda board: board.halfmove_clock >= 100),
)


def compare(start, rng, seen):
    match, peer = Match("sachy", position=start), chess.Board(start)
    while (ending := next((key for key, holds in ENDINGS if holds(peer)), None)) is None:
        assert match.position() == peer.fen()
        legal = sorted(peer.legal_moves, key=chess.Move.uci)
        assert sorted(match.moves()) == [move.uci() for move in legal]
        rare = [move for move in legal if peer.is_castling(move) or peer.is_en_passant(move)]
        move = rng.choice(rare if rare and rng.random() < 0.5 else legal)
        state, san = state_of(match), peer.san(move)
        assert state.text(state.parse(san)) == move.uci()
        assert str(state.algebraic(state.parse(san))) == san
        seen.update(
            castling=peer.is_castling(move), en_passant=peer.is_en_passant(move), promotion=bool(move.promotion)
        )
        match.play(move.uci())
        peer.push(move)
    assert state_of(match).outcome().reason.key == ending
    assert match.outcome().winners == ((int(peer.turn),) if ending == "chess.mate" else ())
    assert Match("sachy", position=peer.fen(en_passant="fen")).position() == peer.fen()
    seen[ending] += 1


@pytest.mark.parametrize("rounds", [4, pytest.param(40, marks=pytest.mark.slow)])
def test_moves_positions_notation_and_results_agree(rounds):
    rng, seen = random.Random(1), Counter()
    for start in STARTS * rounds:
        compare(start, rng, seen)
    assert set(+seen) == {"castling", "en_passant", "promotion", *dict(ENDINGS)}
