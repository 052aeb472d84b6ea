"""`bonaparte review`: every move of a match with its grade and its reason."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from bonaparte_tui.cli.invocation import Invocation
from bonaparte_tui.cli.output import print_json_array
from bonaparte_tui.cli.replay import numbered
from bonaparte_tui.coach import comments
from bonaparte_tui.coach.review import Review
from bonaparte_tui.engine.message import msg
from bonaparte_tui.exchange.reading import games_in_file
from bonaparte_tui.play.practice import keep_mistakes
from bonaparte_tui.storage.database import StorageError
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.text.words import Words, harmless


def run(arguments: Namespace, call: Invocation) -> None:
    stored = _named(arguments, call)
    review, words = Review(stored.match), Words(call.words.language, stored.players)
    with closing(review.judging(arguments.seconds)) as judging:

        def places() -> Iterator[int]:
            """Each as soon as it can be told of."""
            decisions = set(review.decisions)
            for place in range(len(stored.match.steps)):
                if place in decisions:
                    next(judging)
                yield place

        if arguments.json:
            print_json_array(_entry(stored, review, place, words) for place in places())
        else:
            for place in places():
                _print_step(review, place, words)
            print(
                "",
                *(harmless(words.of(comments.summary(review, seat))) for seat in range(len(stored.players))),
                sep="\n",
            )
    try:
        keep_mistakes(call.store, stored, review)
    except StorageError as error:
        call.store.report(error.message)


def _named(arguments: Namespace, call: Invocation) -> StoredMatch:
    """A number is a stored match. The review of an unfinished one is a hint, and may show its secrets."""
    if not (arguments.match.isascii() and arguments.match.isdigit()):
        reading = numbered(games_in_file(arguments.match, arguments.game), arguments.number or 1).read()
        if reading.fault:
            raise reading.fault
        return reading.stored
    stored = call.store.open(int(arguments.match))
    if stored.match.to_move is not None:
        call.store.count_hints(int(arguments.match))
    return stored


def _entry(stored: StoredMatch, review: Review, place: int, words: Words) -> dict[str, object]:
    step, judgement = stored.match.steps[place], review.judgements.get(place)
    return {
        "step": place + 1,
        "seat": step.seat,
        "move": step.text,
        "best": judgement.best.move if judgement else step.text,
        "grade": str(review.grade(place)),
        "reason": words.of(comments.comment(judgement) if judgement else msg("coach.review.forced")),
    }


def _print_step(review: Review, place: int, words: Words) -> None:
    if judgement := review.judgements.get(place):
        if swing := review.stroke_of_luck(place):
            print(harmless(words.of(comments.stroke(judgement.seat, swing))))
        heading, comment = words.of(comments.heading(judgement)), words.of(comments.comment(judgement))
        print(harmless(f"{place + 1}. {words.name(judgement.seat)} · {heading} · {comment}"), flush=True)
    if lost := comments.in_hindsight(review, place):
        print(words.of(lost), flush=True)
