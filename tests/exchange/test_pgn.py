import io
import random

import chess
import chess.pgn
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bonaparte_tui import Match
from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.exchange.reading import MOST_MEGABYTES, games_in
from bonaparte_tui.exchange.writing import written
from bonaparte_tui.storage.rows import StoredMatch
from tests.support.stored import FOOLS_MATE, seated, stored

# Morphy at the opera, Paris 1858.
OPERA = (
    "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 "
    "11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0"
)
HEAD = '[Event "Paříž"]\n[White "Žofie Šťastná"]\n[Black "Duke"]\n\n'
OPERA_MOVES = [move.uci() for move in chess.pgn.read_game(io.StringIO(OPERA)).mainline_moves()]


def read(text, name="games.pgn"):
    return [game.read().stored for game in games_in(text, name)]


def moves_of(kept):
    return [step.text for step in kept.match.steps]


@pytest.mark.parametrize(
    "spelling",
    [
        OPERA.replace("O", "0"),
        OPERA.translate(str.maketrans("QRBNx", "DVSJ:")).replace("#", " mat"),
        OPERA.translate(str.maketrans("QRBNx-", "♕♖♗♘×–")),
        OPERA.replace(". ", "."),
        OPERA.replace(" ", "\n"),
        OPERA.replace("Bg4", "Bg4?! {a pin; (not) [best] 1-0\nat all} $6 ; or 3... exd4\n"),
        OPERA.replace("d6", "(2. f4 exf4 (2... d5 {a ) here} 3. exd5) 3. Nf3 1-0) 2... d6"),
        OPERA.replace("Nxb5", "Nxb5!! +- ").replace("c6", "c6 N ±").replace("#", "++"),
        "%an escaped line\n" + OPERA.replace(" e5 ", " 1. ... e5 ").removesuffix(" 1-0"),
    ],
    ids=["zeros", "czech", "figurines", "tight", "lines", "comments", "variations", "marks", "no result"],
)
def test_a_game_is_read_however_it_is_spelt(spelling):
    for text in (HEAD + spelling, spelling):
        assert [moves_of(kept) for kept in read(text)] == [OPERA_MOVES]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1250"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_encodings_and_line_ends(run, tmp_path, encoding, newline):
    file = tmp_path / "opera.pgn"
    file.write_text(HEAD + OPERA, encoding=encoding, newline=newline)
    assert run("replay", file, "--check") == "The record is valid: Chess, 33 moves. Žofie Šťastná wins.\n"


def test_cyrillic_names_and_a_file_joined_from_two_encodings(run, tmp_path):
    (file := tmp_path / "open.pgn").write_text('[White "Иванов Сергей"]\n1. d4 1-0', encoding="cp1251")
    assert "Иванов Сергей wins" in run("replay", file, "--check")
    file.write_bytes('[White "Áda Ďáblová"]\n1. e4 *\n'.encode() + (HEAD + OPERA).encode("cp1250"))
    assert "2 games, 34 moves" in run("replay", file, "--check")


@pytest.mark.parametrize(
    ("white", "black", "encoding"),
    [
        ("Peña, José", "Sørensen, Åse", "latin-1"),
        ("Ibáñez, Íñigo", "Müller, Jörg", "latin-1"),
        ("Leitão, João", "Ståhlberg, Göran", "cp1252"),
        ("Dvořák, Jiří", "Novák, Jan", "cp1250"),
        ("Čech, Věroslav", "Gdański, Łukasz", "cp1250"),
        ("Ivanović, Ana", "Balázs, Győző", "cp1250"),
    ],
)
def test_short_files_with_western_and_central_european_names(run, tmp_path, white, black, encoding):
    (file := tmp_path / "open.pgn").write_text(f'[White "{white}"]\n[Black "{black}"]\n1. d4 1-0', encoding=encoding)
    assert f"{white} wins" in run("replay", file, "--check")


def test_an_encoding_can_be_named(run, tmp_path):
    (file := tmp_path / "open.pgn").write_text('[White "Larsen, Bjørn"]\n1. d4 1-0', encoding="latin-1")
    assert "Larsen, Bjørn wins" in run("replay", file, "--check", "--encoding", "Latin-1")
    assert "another encoding" in run("replay", file, "--check", "--encoding", "utf-8", status=1)


def test_a_quote_may_stand_in_a_tag_and_a_result_may_touch_a_move():
    games = list(games_in('[Site "a \\"b\\"] c"][Event "C:\\"] 1.d4 d5* 1.c4 e51-0 1.f3 e5 2.g4 Qh4#0-1', "-"))
    assert games[0].tags == {"site": 'a "b"] c', "event": "C:\\"}
    assert [(len(game.read().stored.match.steps), game.result) for game in games] == [(2, "*"), (2, "1-0"), (4, "0-1")]


@pytest.mark.parametrize(("rights", "kept"), [("KQkq -", "Qk -"), ("Kq -", "- -"), ("Qk c6", "Qk -")])
def test_a_right_that_cannot_exist_is_dropped(rights, kept):
    (game,) = read(f'[FEN "4k2r/8/8/8/8/8/8/R3K3 w {rights} 0 1"]\n*')
    assert game.match.state.position() == f"4k2r/8/8/8/8/8/8/R3K3 w {kept} 0 1"


def test_a_variant_is_known_by_the_name_of_any_of_our_games():
    games = read('[Variant "Legan"]\n1. g4f5 *\n[Variant "Losing chess"]\n1. e3 *\n[Variant "Giveaway"]\n1. e3 *')
    assert [game.match.game.id for game in games] == ["leganovy-sachy", "zrave-sachy", "zrave-sachy"]


def test_games_are_told_apart_with_or_without_tags_and_results():
    text = f"Club night\n\n{HEAD}{OPERA}\n{{the end}}\n1. d4 d5 1/2-1/2\n{HEAD}1. c4\n{HEAD}\n{HEAD}1. e4 0-1\nBye"
    games = read(text)
    assert [len(game.match.steps) for game in games] == [33, 2, 1, 0, 1]
    assert [(outcome := game.match.outcome()) and outcome.winners for game in games] == [(0,), (), None, None, (1,)]


def test_an_illegal_move_is_refused_with_its_game_and_number(run, tmp_path):
    file = tmp_path / "club.pgn"
    file.write_text(f"{HEAD}{OPERA}\n\n{HEAD}{OPERA.replace('Qe7', 'Qe5')}", encoding="utf-8")
    assert "Game 2, move 7... Qe5: " in run("replay", file, "--check", status=1)
    assert "33 moves" in run("replay", file, "--check", "--number", 1)
    assert "no game 3" in run("replay", file, "--number", 3, status=1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{HEAD}1. e4 (1. d4 e5\n\n{HEAD}1. d4 *", "variation"),
        (f"{HEAD}1. e4 {{good e5\n\n{HEAD}1. d4 {{fine}} *", "comment"),
        (f"{HEAD}1. e4 1. d4) e5", "never opened"),
        (f"{HEAD}1. e4 -- 2. d4", "move 1... --"),
        ('[FEN "k7/8/8/8/8/8/1q6/K7 w - - 0 1"]\n1. Ka2', "Legal moves: Kxb2"),
        ('[Variant "Chess960"]\n1. e4', "Chess960"),
        ('[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]\n*', "position cannot be used"),
        ("Dear Eva,\nsee you on Friday.", "has no game"),
        ("", "has no game"),
    ],
)
def test_a_broken_file_names_its_fault(run, tmp_path, text, cause):
    file = tmp_path / "broken.pgn"
    file.write_text(text, encoding="utf-8")
    assert cause in run("replay", file, "--check", status=1)


def test_a_file_past_the_limit_is_refused_unread(run, tmp_path):
    file = tmp_path / "huge.pgn"
    with file.open("wb") as sparse:
        sparse.truncate((MOST_MEGABYTES << 20) + 1)
    assert f"over {MOST_MEGABYTES} MB" in run("replay", file, "--check", status=1)


def test_a_tournament_game_goes_on_past_a_repetition_that_nobody_claimed():
    (game,) = read("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 Nf6 6. Ng1 Ng8 7. f3 e5 8. g4 Qh4# 0-1")
    assert (len(game.match.steps), game.match.outcome().winners) == (16, (1,))


def test_a_file_of_positions():
    ending = "4k3/8/8/8/8/8/4P3/4K3 b - - 3 40"
    games = read(f"{chess.STARTING_FEN}\n\n{ending}\n", "positions.txt")
    assert [game.match.state.position() for game in games] == [chess.STARTING_FEN, ending]


@pytest.mark.parametrize(
    ("game", "options", "position"),
    [
        ("sachy", {}, None),
        ("sachy", {}, "r3k2r/1P4P1/8/8/3pP3/8/1p4p1/R3K2R b KQkq e3 0 23"),
        ("zrave-sachy", {"rules": "standard"}, None),
    ],
)
@pytest.mark.parametrize("seed", [1, 2, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 40))])
def test_python_chess_reads_back_what_we_write(game, options, position, seed):
    match, rng = Match(game, options=options, position=position), random.Random(seed)
    while match.moves():
        match.play(rng.choice(match.moves()))
    kept = StoredMatch(match._live, seated('[b]"Eva"\\', "hard"))
    text = written(kept, "pgn", "en")
    peer = chess.pgn.read_game(io.StringIO(text))
    board = peer.end().board()
    assert (peer.errors, [move.uci() for move in peer.mainline_moves()]) == ([], moves_of(kept))
    assert peer.headers["Result"] == board.result(claim_draw=True)
    assert type(board)(written(kept, "fen", "en").strip()).board_fen() == board.board_fen()
    assert max(map(len, text.splitlines())) < 80
    assert [(moves_of(again), again.players[0].name) for again in read(text)] == [(moves_of(kept), '[b]"Eva"\\')]


def test_export_gives_a_resignation_as_the_result(run):
    stored("sachy", ["Eva", "Žofie"], FOOLS_MATE[:2], resigning=0)
    peer = chess.pgn.read_game(io.StringIO(run("export", 1, "--format", "PGN")))
    assert (peer.headers["Black"], peer.headers["Result"]) == ("Žofie", "0-1")
    assert run("export", 1, "--format", "fen").strip() == peer.end().board().fen()


def test_a_game_that_pgn_cannot_hold_names_the_formats_that_can(run):
    stored("leganovy-sachy", ["Eva", "hard"])
    assert "only as json" in run("export", 1, "--format", "pgn", status=1)


FRAGMENTS = [*OPERA.split(), *'{}()[]";%$*\n', HEAD, '[FEN "', '[GameType "20"]', "32-28", "c3-d4", "W:W1-99:B", "0-0"]


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=4), max_size=25), st.sampled_from(["", " "]))
def test_any_text_is_read_or_refused_with_a_message(fragments, gap):
    try:
        assert read(gap.join(fragments))
    except BadInput as error:
        assert error.message.key.startswith(("notation.", "error."))
