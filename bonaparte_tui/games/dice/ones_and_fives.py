"""Jedničky a pětky: set scoring dice aside, and throw on or bank."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bonaparte_tui.engine.gesture import AnyOrder, Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Die, Prompt, Scene
from bonaparte_tui.engine.state import Outcome, Setup
from bonaparte_tui.games.dice.combinations import DICE, SIX_ALIKE, UNIT, Faces, breakdown, keeps, near_miss, worth
from bonaparte_tui.games.dice.table import MOST, ROLL, ROLL_BUTTON, DiceGame, face_picks
from bonaparte_tui.games.fields import FACE, Field, Number, PerSeat, Several, require
from bonaparte_tui.scenes.tray import Tray

BANK, CHASE = "bank", "chase"
FACES = face_picks(range(1, 7))
UNTOUCHED = Tray(tuple(Die(face, spent=True) for face in range(1, DICE + 1)), kept=())


class Move(NamedTuple):
    kept: Faces
    then: str


class OnesAndFives(DiceGame[Move]):
    dice_count = DICE

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.target = setup.number("target")
        self.kept: Faces = ()
        self.points = 0  # set aside in this turn, and not yet safe
        self.left_behind = UNTOUCHED  # the last turn's end stays in sight until the next throw
        super().__init__(setup)

    # The rules

    def actions(self) -> Sequence[Move]:
        if max(self.scores) >= self.target:
            return ()
        if not self.dice:
            return [Move((), ROLL), Move((), BANK)] if self.points else [Move((), ROLL)]
        moves = [Move(kept, then) for kept in keeps(tuple(sorted(self.dice))) for then in (ROLL, BANK)]
        return [*moves, Move((), CHASE)] if near_miss(self.dice) else moves

    def dice_after(self, kept: Faces) -> int:
        """How many dice the next throw has."""
        return DICE - (len(self.kept) + len(kept)) % DICE

    def apply(self, action: Move, referee: Referee) -> None:
        if action.then == CHASE:
            self._chase(referee)
            return
        if action.kept:
            referee.say("dice.keeps", seat=self.to_move, faces=action.kept)
            self._set_aside(action.kept)
        if action.then == BANK:
            self.write_down(self.points)
            self._end_turn(msg("dice.banks", seat=self.to_move, points=self.points), referee)
            return
        if len(self.kept) == DICE:
            self.kept = ()
        self.throw(DICE - len(self.kept), referee)
        if not keeps(tuple(sorted(self.dice))):
            self._lose_turn(referee)

    def _set_aside(self, faces: Faces) -> None:
        self.dice = _without(self.dice, faces)
        self.kept += faces
        self.points += worth(faces)

    def _chase(self, referee: Referee) -> None:
        miss = near_miss(self.dice)
        assert miss
        wanted, odd = miss
        referee.say("dice.chases", seat=self.to_move)
        self.throw(1, referee, beside=tuple(sorted(_without(self.dice, (odd,)))))
        faces = tuple(sorted(self.dice))
        if breakdown(faces)[0] == (wanted,):
            referee.say("dice.catches", seat=self.to_move, points=wanted.points)
            self._set_aside(faces)
        else:
            self._lose_turn(referee)

    def _lose_turn(self, referee: Referee) -> None:
        self.write_down(0, "–")
        news = msg("dice.loses" if self.points else "dice.nothing", seat=self.to_move, points=self.points)
        self._end_turn(news, referee, is_loss=True)
        referee.show(self, Beat.LOOK)

    def _end_turn(self, news: Message, referee: Referee, *, is_loss: bool = False) -> None:
        referee.say(news.key, **news.values)
        thrown = tuple(Die(face, spent=True) for face in self.dice)
        kept = tuple(Die(face, spent=is_loss) for face in self.kept)
        self.left_behind = Tray(thrown, kept, result=news, is_loss=is_loss)
        self.dice, self.kept, self.points = (), (), 0
        if max(self.scores) < self.target:
            self.pass_dice()

    def outcome(self) -> Outcome | None:
        if max(self.scores) < self.target:
            return None
        return Outcome.by_score(self.scores, msg("dice.target_reached", points=self.target))

    @property
    def mid_turn(self) -> bool:
        return bool(self.dice or self.points)

    # Moves as text and as picks

    def text(self, action: Move) -> str:
        return f"{''.join(face_picks(action.kept))} {action.then}".lstrip()

    def gesture(self, action: Move) -> Gesture:
        return (AnyOrder(face_picks(action.kept)), action.then) if action.kept else (action.then,)

    def picks_in(self, text: str) -> Sequence[str]:
        return re.findall(r"[a-z]+|[^\s,]", text.lower())

    def parse(self, text: str) -> Move | None:
        """The dice may come in any order, and with spaces between."""
        picks = sorted(self.picks_in(text))
        return next((move for move in self.actions() if [*face_picks(move.kept), move.then] == picks), None)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        pick = picks[-1]
        if pick not in (*FACES, ROLL, BANK, CHASE):
            return None
        if not self.dice:
            return msg("dice.throw_first")
        if pick == CHASE:
            return msg("dice.chase_instead" if near_miss(self.dice) else "dice.nothing_to_chase")
        if pick in FACES:
            return msg("dice.not_thrown" if picks.count(pick) > self.dice.count(int(pick)) else "dice.idle_die")
        return msg("dice.finish_combination" if len(picks) > 1 else "dice.keep_one")

    # What is seen

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        tray = self._tray(_picked(picks)) if self.mid_turn else self.left_behind
        return self.scene_of(replace(tray, sheet=self.sheet()), msg("dice.target", points=self.target))

    def _tray(self, picked: Faces) -> Tray:
        found, idle = breakdown(picked)
        terms: list[Value] = [msg("dice.so_far", points=self.points)] if self.points and picked else []
        terms += [msg("dice.term", name=name, points=points) for name, points in found]
        terms += [msg("dice.unfinished", faces=idle)] if idle else []
        working = (*terms[:1], *(msg("dice.plus", term=term) for term in terms[1:]))
        result = msg("dice.equals" if terms else "dice.this_turn", points=self.points + worth(picked))
        return Tray(self.pickable_dice(), tuple(map(Die, self.kept)), working, result)

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if not self.mid_turn:
            return Prompt(msg("dice.throw"), (ROLL_BUTTON,))
        picked = _picked(picks)
        points, count = self.points + worth(picked), self.dice_after(picked)
        is_ready = not breakdown(picked)[1] and bool(picked or not self.dice)
        buttons = [
            Button(ROLL, msg("dice.roll_count", count=count) if is_ready else msg("dice.roll_on")),
            Button(BANK, msg("dice.bank_points", points=points) if is_ready else msg("dice.bank")),
        ]
        if miss := near_miss(self.dice):
            buttons.append(Button(CHASE, msg("dice.chase_six" if miss[0] is SIX_ALIKE else "dice.chase_straight")))
        if not is_ready:
            key = "dice.pick_more" if picked else "dice.pick_or_chase" if miss else "dice.pick"
        elif self.scores[self.to_move] + points >= self.target:
            key = "dice.bank_to_win"
        else:
            key = "dice.all_six_again" if count == DICE else "dice.roll_or_bank"
        return Prompt(msg(key), tuple(buttons))

    # The written position

    def fields(self) -> dict[str, Field]:
        points = Number(0, MOST, UNIT)
        own: dict[str, Field] = {"scores": PerSeat(points, self.players), "kept": Several(FACE, DICE), "points": points}
        return super().fields() | own

    def check_position(self) -> None:
        winners = sum(score >= self.target for score in self.scores)
        require(winners <= (not self.mid_turn), "scores")
        require(len(self.dice) + len(self.kept) == DICE * self.mid_turn, "dice", "kept", "points")
        require(not self.dice or keeps(tuple(sorted(self.dice))), "dice")
        require(not breakdown(tuple(sorted(self.kept)))[1] and self.points >= UNIT * len(self.kept), "kept", "points")


def _picked(picks: Sequence[str]) -> Faces:
    return tuple(sorted(int(pick) for pick in picks if pick in FACES))


def _without(dice: Faces, faces: Faces) -> Faces:
    rest = list(dice)
    for face in faces:
        rest.remove(face)
    return tuple(rest)
