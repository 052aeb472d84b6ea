import random

import draughts.PDN
import pytest

from bonaparte_tui import Match
from bonaparte_tui.engine.catalogue import games
from bonaparte_tui.exchange.reading import games_in
from bonaparte_tui.exchange.writing import written
from bonaparte_tui.storage.store import Sitting
from tests.support.stored import seated

STANDARD = {"rules": "standard"}


def read(text, name="game.pdn"):
    (game,) = games_in(text, name)
    return game.sitting()


def moves_of(sitting):
    return [step.text for step in sitting.match.steps]


def played(game, options, most=200, seed=1):
    match, rng = Match(game, options=options), random.Random(seed)
    while match.moves() and len(match._live.steps) < most:
        match.play(rng.choice(match.moves()))
    return Sitting(match._live, seated("Eva", "Petr"))


# Square 1 is b10 in the international game, b8 in the English one and a8 in the Italian one.
@pytest.mark.parametrize(
    ("text", "game", "moves"),
    [
        ('[GameType "20"]\n1. 32-28 19-23 2. 28x19 14x23 *', "mezinarodni-dama", "d4-e5 g7-f6 e5xg7 h8xf6"),
        ("1.32 - 28 19-23! {a swap} 2.28x19* (2. 33-29) 14:23 1-1", "mezinarodni-dama", "d4-e5 g7-f6 e5xg7 h8xf6"),
        ("1. 11-15 22-18 2. 15x22 25x18 3. 08-11 *", "anglicka-dama", "f6-e5 c3-d4 e5xc3 b2xd4 g7-f6"),
        ('[GameType "22,W,8,8,N2,1"]\n1. 22-18 10-14', "italska-dama", "d3-c4 c6-d5"),
        ('[GameType "25"]\n1. cd4 fe5 2. d4:f6 g7:e5 1-0', "ruska-dama", "c3-d4 f6-e5 d4xf6 g7xe5"),
        ("1. c3-d4 b6-c5 2. d4xb6 a7c5", "dama", "c3-d4 b6-c5 d4xb6 a7xc5"),
        ('[GameType "20"][FEN "W:W32,K46-47:B17,27,1-2."]\n1. 32x12', "mezinarodni-dama", "d4xb6xd8"),
        ('[GameType "25"][FEN "W:WKa1:Bc3,f6,h2"]\n1. a1:e5:h8', "ruska-dama", None),
    ],
)
@pytest.mark.parametrize("name", ["game.pdn", "-"])
def test_numbered_and_named_squares(text, game, moves, name):
    sitting = read(text, name)
    assert sitting.match.game.id == game
    if moves:
        assert moves_of(sitting) == moves.split()
    else:
        assert sitting.match.state.position() == "B:WKh8:Bh2"


def test_black_starts_the_english_game_and_the_result_names_the_first_player_first():
    sitting = read('[GameType "21"][White "Eva"][Black "Petr"]\n1. 11-15 1-0')
    assert ([player.name for player in sitting.players], sitting.match.outcome().winners) == (["Petr", "Eva"], (0,))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. 32-28 19-23 2. 33-29", "Game 1, move 2. 33-29"),
        ('[GameType "20"]\n1. 32-28 77-23', "move 1... 77-23"),
        ('[GameType "40"]\n1. 32-28', "GameType 40"),
        ('[GameType "20"][FEN "W:W51:B1"]\n*', "51"),
    ],
)
def test_refusals(run, tmp_path, text, cause):
    (file := tmp_path / "game.pdn").write_text(text)
    assert cause in run("replay", file, "--check", status=1)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (game.id, options)
        for game in games()
        if game.family == "draughts"
        for options in [{}, *({name: values[-1]} for name, values in game.options.items())]
    ],
    ids=str,
)
def test_every_game_of_the_family_comes_back_as_it_was_written(game, options):
    sitting = played(game, options, most=60)
    again = read(written(sitting, "pdn", "en"))
    assert (again.match.setup, moves_of(again)) == (sitting.match.setup, moves_of(sitting))
    assert (again.match.game.id, again.players) == (game, sitting.players)


@pytest.mark.parametrize(("game", "variant"), [("mezinarodni-dama", "standard"), ("anglicka-dama", "english")])
def test_pydraughts_follows_what_we_write(game, variant):
    sitting = played(game, STANDARD, most=30)
    (peer,) = draughts.PDN.PDNReader(pdn_text=written(sitting, "pdn", "en")).games
    board = draughts.Board(peer.variant)
    for move in peer.moves:
        board.push(draughts.Move(board, pdn_move=move))
    ours = written(sitting, "fen", "en").strip()
    assert peer.variant == variant
    assert [set(side[1:].split(",")) for side in board.fen.split(":")] == [
        set(side[1:].split(",")) for side in ours.split(":")
    ]


def test_a_numbered_position_on_the_command_line(run):
    assert run("perft", "mezinarodni-dama", 2, "--position", "W:W31-50:B1-20") == "81\n"
