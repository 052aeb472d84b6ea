"""A review in words."""

from bonaparte_tui.coach.grades import Grade, Judgement
from bonaparte_tui.coach.hindsight import Lost
from bonaparte_tui.coach.review import Review
from bonaparte_tui.engine.message import Message, msg

NOTABLE_LUCK = NOTABLE_LOSS = 0.1


def heading(judgement: Judgement) -> Message:
    return msg("coach.review.heading", grade=msg(f"coach.grade.{judgement.grade}"), move=judgement.played.name)


def comment(judgement: Judgement) -> Message:
    played, best = judgement.played, judgement.best
    if not judgement.grade.is_fault:
        return played.reason
    why = msg("coach.clause", motive=best.motive) if best.motive else best.reason
    return msg("coach.review.better", reason=played.reason, move=best.name, why=why)


def stroke(seat: int, swing: float) -> Message:
    return msg("coach.review.lucky" if swing > 0 else "coach.review.unlucky", seat=seat, size=round(abs(100 * swing)))


def in_hindsight(review: Review, place: int) -> Message | None:
    """Of the move with which a puzzle was lost."""
    found = review.hindsight
    if not found or found.place != place or found.lost is Lost.FROM_THE_START:
        return None
    return msg(f"coach.hindsight.move.{found.lost}")


def summary(review: Review, seat: int) -> Message:
    play, found = _of_the_play(review, seat), review.hindsight
    return (
        msg("coach.both", first=msg(f"coach.hindsight.{found.lost}", number=found.place + 1), second=play)
        if found
        else play
    )


def _of_the_play(review: Review, seat: int) -> Message:
    """The seat's faults, and what they and chance did to its prospects."""
    own = [place for place, each in review.judgements.items() if each.seat == seat]
    grades, luck = review.grades(seat), sum(map(review.luck, own))
    counts = tuple(
        msg(f"coach.count.{grade}", count=grades[grade]) for grade in Grade if grade.is_fault and grades[grade]
    )
    given_away = review.given_away(seat)
    kind = ("faults" if counts else "faultless") + "_in_all" * (given_away >= NOTABLE_LOSS)
    play = msg(f"coach.review.{kind}", seat=seat, faults=counts, size=round(100 * given_away))
    if abs(luck) < NOTABLE_LUCK:
        return play
    fortune = "kind" if luck > 0 else "to_blame" if -luck > given_away else "less_to_blame"
    return msg(f"coach.review.{fortune}", play=play)
