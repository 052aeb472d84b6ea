import pytest

from bonaparte_tui import IllegalMove, Match
from bonaparte_tui.scenes.pieces import Kind
from bonaparte_tui.text.words import Words
from tests.support.matches import count_turns, log_of, play, state_of

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
PROMOTES = "8/4P3/8/8/8/8/k7/4K3 w - - 0 1"
TWO_KNIGHTS = "4k3/p7/8/8/8/5N2/8/1N2K3 w - - 0 1"


def sachy(position=None):
    return Match("sachy", position=position)


def reason(match):
    return Words("en").of(state_of(match).outcome().reason)


@pytest.mark.parametrize(
    ("position", "depth", "count"),
    [
        (None, 4, 197281),
        (KIWIPETE, 3, 97862),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4, 43238),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 3, 9467),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62379),
        pytest.param(None, 5, 4865609, marks=pytest.mark.slow),
        pytest.param(KIWIPETE, 4, 4085603, marks=pytest.mark.slow),
    ],
)
def test_move_counts(position, depth, count):
    assert count_turns("sachy", depth, position=position) == count


@pytest.mark.parametrize(
    ("position", "spellings", "move"),
    [
        (None, "Nf3 Jf3 jf3 Ng1-f3 g1-f3 G1F3 Jf3!?", "g1f3"),
        (None, "b4 B2B4", "b2b4"),
        (CASTLES, "O-O 0-0 o-o Kg1", "e1g1"),
        (CASTLES, "O-O-O 0-0-0", "e1c1"),
        (CASTLES, "Rxa8+ Vxa8 V:a8 Va8", "a1a8"),
        (PROMOTES, "e8=Q e8Q e8D e7e8Q e7e8d", "e7e8q"),
        (PROMOTES, "e8=B e8S", "e7e8b"),
        (TWO_KNIGHTS, "Nbd2 J1d2 Nb1d2", "b1d2"),
        ("4k3/8/8/8/2p5/1P1B4/8/4K3 w - - 0 1", "bxc4 bc4", "b3c4"),
        ("4k3/8/8/8/2p5/1P1B4/8/4K3 w - - 0 1", "Bxc4 Sxc4", "d3c4"),
    ],
)
def test_a_move_is_read_in_english_or_czech_letters(position, spellings, move):
    assert {play(sachy(position), text).record()["moves"][0] for text in spellings.split()} == {move}


@pytest.mark.parametrize(
    ("position", "move", "rule"),
    [
        (TWO_KNIGHTS, "Nd2", "ambiguous: d2 can be reached from b1 or f3"),
        (TWO_KNIGHTS, "Nd5", "No such piece"),
        (None, "Nxf3", "nothing to take"),
        (None, "e7e5", "not yours"),
        (None, "e2d3", "aslant only to capture"),
        (None, "Ra3", "No such piece"),
        (None, "a1a3", "in the way"),
        (None, "g1g3", "A knight leaps"),
        (None, "e4=Q", "last rank"),
        (PROMOTES, "e7e8", "must become"),
        (PROMOTES, "e8=K", "must become"),
        ("4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "e2 is pinned"),
        ("4r1k1/8/8/8/8/8/P7/4K3 w - - 0 1", "a3", "You are in check"),
        ("4r1k1/8/8/8/8/5n2/6P1/4K3 w - - 0 1", "gxf3", "double check"),
        ("3r2k1/8/8/8/8/8/8/4K3 w - - 0 1", "Kd1", "attacked square"),
        ("4k3/8/8/8/8/8/8/R3K2R w Q - 0 1", "0-0", "right to castle"),
        ("4k3/8/8/8/8/8/8/R2K3R w - - 0 1", "0-0", "right to castle"),
        ("4k3/8/8/8/8/8/8/RN2K2R w KQ - 0 1", "0-0-0", "must be empty"),
        ("4r1k1/8/8/8/8/8/8/R3K2R w KQ - 0 1", "0-0", "out of check"),
        ("5rk1/8/8/8/8/8/8/R3K2R w KQ - 0 1", "e1g1", "may not cross"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - - 0 1", "exd6", "En passant"),
        ("4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 1", "exd6", "En passant"),
    ],
)
def test_a_refusal_names_the_rule(position, move, rule):
    with pytest.raises(IllegalMove, match=rule):
        sachy(position).play(move)


def test_picking_a_pinned_piece_says_so():
    assert state_of(sachy("4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1")).refusal(["e2"]).key == "chess.refusal.pinned"


@pytest.mark.parametrize(
    ("position", "fault"),
    [
        ("8/8/8/8/8/8/8/4K3 w - - 0 1", "one king"),
        ("P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "last rank"),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - - 0 1", "more pieces"),
        ("4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w - - 0 1", "more pieces"),
        ("4k3/8/8/8/8/8/8/R3K3 w K - 0 1", "castling"),
        ("4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", "not to move is in check"),
        ("8/8/8/8/8/8/4k3/4K3 w - - 0 1", "not to move is in check"),
        ("4k3/8/8/8/8/3n1n2/8/4K3 w - - 0 1", "those checks"),
        ("4k3/8/8/8/8/8/8/r3K2r w - - 0 1", "those checks"),
        ("4k3/8/8/4P3/8/8/8/4K3 w - d6 0 1", "double step"),
        ("4k3/8/8/8/8/8/8/4K4 w - - 0 1", "should look like"),
    ],
)
def test_an_impossible_position_is_refused(position, fault):
    with pytest.raises(ValueError, match=fault):
        sachy(position)


def test_the_log_is_in_the_letters_of_its_language():
    match = play(sachy("r3k3/1P1p4/8/4P3/8/8/8/4K1NR w Kq - 0 1"), "Nf3", "d5", "exd6", "Kf7", "bxa8=Q", "Kg7", "O-O")
    czech, english = ([line.split(" ", 3)[3] for line in log_of(match, language=code)] for code in ("cs", "en"))
    assert czech[::2] == ["Jf3.", "exd6 mimochodem.", "bxa8D.", "0-0."]
    assert english[::2] == ["Nf3.", "exd6 en passant.", "bxa8=Q.", "O-O."]


def test_the_third_repetition_draws_at_once():
    match = play(sachy(), "Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1")
    assert match.outcome() is None
    assert play(match, "Ng8").outcome().winners == ()
    assert "three times" in reason(match)


def test_a_lost_castling_right_makes_another_position():
    there_and_back = ("Rb1", "Rb8", "Ra1", "Ra8")
    assert play(sachy(CASTLES), *there_and_back * 2).outcome() is None


def test_the_hundredth_quiet_turn_draws_unless_it_mates():
    position = "7k/8/6K1/8/8/8/8/R7 w - - 99 80"
    assert "50 moves" in reason(play(sachy(position), "Ra2"))
    assert play(sachy(position), "Ra8").outcome().winners == (0,)


@pytest.mark.parametrize(
    ("back_rank", "drawn"),
    [("4K3", True), ("1N2K3", True), ("B1B1K1b1", True), ("B3K2b", False), ("1N2K1N1", False), ("1N2K2n", False)],
)
def test_a_draw_for_want_of_mating_material(back_rank, drawn):
    assert (sachy(f"4k3/8/8/8/8/8/8/{back_rank} w - - 0 1").outcome() is not None) == drawn


def test_stalemate_is_a_draw():
    match = play(sachy("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"), "Qf7")
    assert match.outcome().scores == (0.5, 0.5)
    assert "Stalemate" in reason(match)


def test_the_table_shows_check_and_booty_from_either_side():
    state = state_of(play(sachy(), "e4", "d5", "exd5", "Nf6", "Bb5+"))
    scene = state.scene(1)
    assert (scene.layout.in_check, scene.layout.flipped, state.scene(0).layout.flipped) == ("e8", True, False)
    assert [piece.kind for piece in scene.layout.taken] == [Kind.PAWN]
    assert [standing.score for standing in scene.standings] == ["+1", ""]


def test_promotion_is_chosen_by_buttons():
    buttons = state_of(sachy(PROMOTES)).prompt(["e7", "e8"]).buttons
    assert [button.pick for button in buttons] == ["queen", "rook", "bishop", "knight"]
