import pytest

from bonaparte_tui import Match
from bonaparte_tui.games.chess.bots.bishop_and_knight import mates
from bonaparte_tui.games.chess.bots.evaluation import standing
from bonaparte_tui.games.chess.bots.network import trained
from bonaparte_tui.games.chess.bots.tactics import ChessTactics
from bonaparte_tui.games.chess.common.fen import read_fen
from bonaparte_tui.search.analysis import after
from tests.support.matches import bot_move, state_of, wins


@pytest.mark.parametrize(
    ("position", "move"),
    [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8"),
        ("r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1", "d5c7"),
        ("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1", "e2e8"),
    ],
    ids=["mate", "fork", "mate in two"],
)
def test_hard_finds_the_blow(position, move):
    assert bot_move(Match("sachy", position=position), effort=5000) == move


def test_hard_leaves_a_guarded_pawn_alone():
    assert bot_move(Match("sachy", position="4k3/8/4p3/3p4/8/8/3Q4/4K3 w - - 0 1"), effort=200) != "d2d5"


@pytest.mark.parametrize(
    ("position", "effort", "moves"),
    [
        ("8/8/8/4k3/8/8/8/3QK3 w - - 0 1", 2000, 20),
        pytest.param("8/8/8/4k3/8/8/8/3QK3 w - - 0 1", 20_000, 12, marks=pytest.mark.slow),
        pytest.param("8/8/8/4k3/8/8/8/R3K3 w - - 0 1", 20_000, 22, marks=pytest.mark.slow),
        ("8/8/8/4k3/8/8/8/1N2KB2 w - - 0 1", 1, 33),
    ],
    ids=["queen at a glance", "queen", "rook", "bishop and knight"],
)
def test_hard_mates_a_bare_king(position, effort, moves):
    match = Match("sachy", position=position)
    while match.outcome() is None:
        match.play(bot_move(match, effort=500 if match.to_move else effort))
    assert match.outcome().winners == (0,)
    assert len(match.record()["moves"]) < 2 * moves


def test_the_longest_mate_with_bishop_and_knight_is_the_published_33_moves():
    while mates().grow():
        pass
    assert mates().known[0] == 33


def test_black_mates_with_bishop_and_knight_too():
    match = Match("sachy", position="8/8/8/8/8/nk6/3b4/K7 b - - 0 1")
    assert bot_move(match, effort=1) == "d2c3"


@pytest.mark.slow
@pytest.mark.parametrize("levels", [("hard", "easy"), ("medium", "easy"), ("easy", "random")])
def test_the_better_level_wins(levels):
    better, worse = wins("sachy", levels, 4, effort=3000)
    assert better >= 3
    assert worse == 0


def lead(fen):
    return standing(read_fen(fen).board)


@pytest.mark.parametrize(
    "ranks",
    [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8",
        "6k1/1P3ppp/8/6NQ/8/3B4/p7/6K1",
        "8/8/8/4k3/8/8/8/1N2KB2",
    ],
)
def test_the_colours_are_judged_alike(ranks):
    mirrored = "/".join(reversed(ranks.swapcase().split("/")))
    assert lead(f"{mirrored} w - - 0 1") == pytest.approx(-lead(f"{ranks} w - - 0 1"))


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("4k3/8/7p/P7/8/8/8/4K3", "4k3/8/7p/8/8/P7/8/4K3"),
        ("r2q1rk1/5ppp/8/8/8/8/5PPP/R2Q1RK1", "r2q1rk1/5ppp/8/8/5PPP/8/8/R2Q1RK1"),
        ("k7/8/2K5/8/8/8/8/7R", "8/8/2K5/8/4k3/8/8/7R"),
    ],
    ids=["a passed pawn far advanced", "a sheltered king", "a cornered bare king"],
)
def test_what_white_prefers(better, worse):
    assert lead(f"{better} w - - 0 1") > lead(f"{worse} w - - 0 1")


def test_a_side_with_only_pawns_is_never_imagined_to_pass():
    pawns = "4k3/pppp4/8/8/8/8/PPPP4/4K2R {} - - 0 1"
    assert ChessTactics().passed(state_of(Match("sachy", position=pawns.format("b")))) is None
    assert ChessTactics().passed(state_of(Match("sachy", position=pawns.format("w")))).to_move == 1


def judged(fen):
    position = read_fen(fen)
    return trained().standing(position.board, position.side)


def test_the_network_judges_the_colours_alike():
    ranks = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R"
    mirrored = "/".join(reversed(ranks.swapcase().split("/")))
    assert judged(f"{mirrored} b - - 0 1") == pytest.approx(judged(f"{ranks} w - - 0 1"), abs=1e-4)


def test_the_network_knows_what_the_men_are_worth():
    short_of = ["rnbqkbnr/pppppppp", "rnbqkbnr/ppppp1pp", "r1bqkbnr/pppppppp", "rnb1kbnr/pppppppp"]
    leads = [judged(f"{black}/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1") for black in short_of]
    assert leads == sorted(leads)
    assert abs(leads[0]) < 0.3


@pytest.mark.parametrize("side", "wb")
def test_moves_judged_together_are_worth_what_they_are_one_by_one(side):
    state = state_of(Match("sachy", position=f"r3k2r/pPppqpb1/bn2pnp1/3PN3/4P3/2N2Q2/P1PBBPpP/R3K2R {side} - - 0 1"))
    network, mover, moves = trained(), state.to_move, state.actions()
    before = network.standing(state.board, mover)
    singly = [-network.standing(after(state, move).board, 1 - mover) - before for move in moves]
    assert network.gains(state.board, mover, moves).tolist() == pytest.approx(singly, abs=1e-4)
