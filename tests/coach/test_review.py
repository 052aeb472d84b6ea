import json
import random
from itertools import zip_longest

import pytest

from bonaparte_tui import Match
from bonaparte_tui.coach import comments
from bonaparte_tui.coach.grades import Grade, grade_of, judge
from bonaparte_tui.coach.review import Review
from bonaparte_tui.engine.player import Level
from bonaparte_tui.search.thinking import Thinking
from bonaparte_tui.text.words import Words
from tests.support.matches import bot_move, play, rigged

FOOLS_MATE = ("f2f3", "e7e5", "g2g4", "d8h4")


def reviewed(match, effort=3000):
    review = Review(match._live)
    assert list(review.judging(effort=effort)) == review.decisions
    return review


def test_the_move_that_allows_mate_is_the_turning_point():
    review = reviewed(play(Match("sachy"), *FOOLS_MATE))
    assert [review.grade(place) for place in (2, 3)] == [Grade.BLUNDER, Grade.GOOD]
    assert review.turning_points() == [2]
    assert review.course(0)[3] == 0
    assert review.judgements[2].best.move != "g2g4"
    assert "1 blunder" in Words("en").of(comments.summary(review, 0))


@pytest.mark.parametrize(
    ("losses", "told"),
    [
        ([0.04, 0.04], ": no fault found."),
        ([0.04, 0.04, 0.04], ": no fault found, but small losses add up to 12% of a win."),
        ([0.04, 0.2], ": 1 blunder. In all, the moves gave away 24% of a win."),
    ],
)
def test_the_summary_adds_up_what_was_given_away(losses, told):
    review = reviewed(play(Match("sachy"), "e4", "e5", "Nf3", "Nc6", "Bb5"), effort=50)
    for place, loss in zip_longest((0, 2, 4), losses, fillvalue=0):
        old = review.judgements[place]
        review.judgements[place] = old._replace(grade=grade_of(loss), played=old.played._replace(loss=loss))
    assert Words("en").of(comments.summary(review, 0)).endswith(told)


def test_a_stopped_review_is_taken_up_where_it_was():
    review = Review(play(Match("sachy"), *FOOLS_MATE)._live)
    judging = review.judging(effort=50)
    next(judging)
    judging.close()
    assert not review.is_done
    assert list(review.judging(effort=50)) == [1, 2, 3]


def test_a_roll_is_forced_and_a_bad_throw_is_nobodys_fault():
    # The first player throws 2-1 every time, and the other double sixes and fives.
    match = rigged("backgammon", throws=[2, 1, 6, 6, 2, 1, 5, 5, 2, 1])
    while len(match._live.steps) < 17:
        match.play(bot_move(match, effort=300))
    review, steps = reviewed(match, 300), match._live.steps
    assert all(review.grade(place) is Grade.FORCED for place, step in enumerate(steps) if step.text == "roll")
    assert not any(judgement.grade.is_grave for judgement in review.judgements.values())
    luck = [sum(review.luck(place) for place in review.judgements if steps[place].seat == seat) for seat in (0, 1)]
    assert luck[0] < 0 < luck[1]


@pytest.mark.parametrize("seconds", ["0.2", "0.6"], ids=["in this process", "in several"])
def test_the_command_grades_every_move_of_a_file(run, tmp_path, seconds):
    (tmp_path / "mate.pgn").write_text("1. f3 e5 2. g4 Qh4# 0-1\n")
    entries = json.loads(run("review", tmp_path / "mate.pgn", "--json", "--seconds", seconds))
    assert [(entry["step"], entry["seat"], entry["move"]) for entry in entries] == [
        (place + 1, place % 2, move) for place, move in enumerate(FOOLS_MATE)
    ]
    assert [entry["grade"] for entry in entries[2:]] == ["blunder", "good"]
    assert entries[3]["best"] == "d8h4"
    assert all(entry["reason"].endswith(".") for entry in entries)


def test_the_command_reviews_a_stored_match_in_words(run):
    run("play", "sachy", "--plain", "--seats", "human,human", typed="\n".join(FOOLS_MATE))
    told = run("review", 1, "--seconds", 0.1)
    assert "3. Player\xa01 · Blunder: g4" in told
    run("review", 2, status=1)


def test_a_move_is_named_by_the_letters_of_the_language():
    played = reviewed(play(Match("sachy"), "g1f3"), effort=50).judgements[0].played
    assert [Words(language).of(played.name) for language in ("cs", "en")] == ["Jf3", "Nf3"]


def test_a_second_look_finds_the_point_of_morphys_exchange_sacrifice():
    opera = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8"
    match = play(Match("sachy"), *opera.split())._live
    thinking = Thinking(Level.HARD, random.Random(1), effort=4000)
    assert judge(match.game, match.state, match.action_for("Rxd7"), thinking).grade is Grade.GOOD
