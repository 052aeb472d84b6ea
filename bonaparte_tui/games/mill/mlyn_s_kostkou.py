"""Dice mill: three dice before each placing may allow a man to be taken out of an enemy mill."""

from collections.abc import Hashable, Mapping, Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Die, Prompt, Scene
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.placement import bad_position
from bonaparte_tui.games.mill.common.rules import FEWEST_MEN, Move, Rules
from bonaparte_tui.games.mill.common.state import EXAMPLE, Mill
from bonaparte_tui.kit.points import NAMES
from bonaparte_tui.kit.square_sets import points_in

LUCKY = ((1, 1, 4), (2, 2, 5), (4, 5, 6))
NOWHERE = -1  # the `end` of an action that puts no man down
ROLL = Move(None, NOWHERE)
TAKES = ("x", "X", "×")


class DiceMill(Mill):
    extra_fields = "HD"
    dice: tuple[int, ...] = ()  # the last throw, which stays on the table
    rolled = False
    may_take = False

    @property
    def must_roll(self) -> bool:
        return bool(self.in_hand[self.to_move]) and not self.rolled

    def _prey(self) -> int:
        return self.rules.in_mills(self.men[1 - self.to_move])

    def _moves(self) -> list[Move]:
        if self.must_roll:
            return [ROLL]
        return [Move(None, NOWHERE, man) for man in points_in(self._prey() * self.may_take)] + super()._moves()

    def apply(self, action: Move, referee: Referee) -> None:
        if action == ROLL:
            self._roll(referee)
        elif action.end == NOWHERE and action.victim is not None:
            self._take(action.victim, referee)
        else:
            self.rolled = self.may_take = False
            super().apply(action, referee)
        self._actions = None

    def _roll(self, referee: Referee) -> None:
        self.dice, self.rolled = referee.chance.dice(3), True
        is_lucky = tuple(sorted(self.dice)) in LUCKY
        referee.show(self, Beat.THROW)
        self.may_take = is_lucky and bool(self._prey())
        key = "lucky" if self.may_take else "lucky_in_vain" if is_lucky else "rolls"
        referee.say(f"mlyn_s_kostkou.{key}", seat=self.to_move, faces=self.dice)

    def _take(self, victim: int, referee: Referee) -> None:
        enemy = 1 - self.to_move
        self.men = [men & ~(1 << victim) for men in self.men]
        self.may_take = False
        referee.say("mlyn_s_kostkou.takes", seat=self.to_move, place=NAMES[victim])
        referee.mark([NAMES[victim]])
        if self.count(enemy) < FEWEST_MEN:
            self.to_move, self.rolled = enemy, False

    @property
    def mid_turn(self) -> bool:
        return self.rolled

    @property
    def actions_are_turns(self) -> bool:
        return not self.in_hand[self.to_move]

    def key(self) -> Hashable:
        return super().key(), self.rolled, self.may_take

    def _picks(self, move: Move) -> tuple[str, ...]:
        if move.end != NOWHERE:
            return super()._picks(move)
        return ("roll",) if move.victim is None else (NAMES[move.victim],)

    def text(self, action: Move) -> str:
        if action.end != NOWHERE:
            return super().text(action)
        return "roll" if action.victim is None else f"x{NAMES[action.victim]}"

    def picks_in(self, text: str) -> Sequence[str]:
        return super().picks_in(text[1:] if text.startswith(TAKES) else text)

    def parse(self, text: str) -> Move | None:
        """A man that is to be taken and is not there must not turn into one placed."""
        move = super().parse(text)
        return None if move and move.end != NOWHERE and text.startswith(TAKES) else move

    def _half_made(self, picks: Sequence[str]) -> Move | None:
        move = super()._half_made(picks)
        return None if move == ROLL else move

    def refusal(self, picks: Sequence[str]) -> Message | None:
        point = self.rules.board.by_name.get(picks[-1])
        if point is None:
            return msg("mlyn_s_kostkou.once") if picks[-1] == "roll" else None
        if self.must_roll:
            return msg("mlyn_s_kostkou.roll_first")
        if self.may_take and len(picks) == 1 and self.men[1 - self.to_move] >> point & 1:
            return msg("mlyn_s_kostkou.from_mill")
        return super().refusal(picks)

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        scene = super().scene(seat, picks)
        if not any(self.in_hand):
            return scene
        dice = tuple(Die(face, fresh=self.rolled, spent=not self.rolled) for face in self.dice)
        return scene._replace(dice=dice, notes=(msg("mlyn_s_kostkou.throws"), *scene.notes))

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if self.must_roll:
            return Prompt(msg("mlyn_s_kostkou.roll"), (Button("roll", msg("common.roll")),))
        return Prompt(msg("mlyn_s_kostkou.take")) if self.may_take and not picks else super().prompt(picks)

    def _extras(self) -> dict[str, str]:
        return super()._extras() | {"D": str(int(self.may_take)) * self.rolled}

    def _finish_reading(self, extras: Mapping[str, str]) -> None:
        """`D0` follows a throw that gives no man, and `D1` one that still does."""
        if "D" in extras:
            self.rolled, self.may_take = True, extras["D"] == "1"
            if extras["D"] not in ("0", "1") or not self.in_hand[self.to_move] or (self.may_take and not self._prey()):
                raise bad_position("error.position_form", example=f"{EXAMPLE}:D0")


def start(setup: Setup, referee: Referee) -> Mill:
    return DiceMill(Rules(), setup)
