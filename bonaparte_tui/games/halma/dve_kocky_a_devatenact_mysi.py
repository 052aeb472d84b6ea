"""Two Cats and Nineteen Mice: the cats jump and take, and the mice try to shut them in."""

from collections.abc import Mapping, Sequence
from typing import Any

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Colour, Prompt, Scene
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.fields import Field, Number, Word, require
from bonaparte_tui.games.common.stalling import WARNING_MOVES
from bonaparte_tui.games.halma.common.courses import WAYS
from bonaparte_tui.games.halma.common.pegs import NEIGHBOURS, Action, PegGame
from bonaparte_tui.games.halma.common.state import BOARD

CATS, MICE = 0, 1
LITTER, FEWEST_MICE, QUIET_MOVES = 19, 9, 100
CAT_PLACES = ("h8", "i9")
SCATTERED = "e5 g4 i4 k4 l5 m7 m9 m11 l12 j13 h13 f13 e12 d10 d8 d6 c3 n14 n3"


class CatsAndMice(PegGame):
    """Each jump of a chain is an action of its own, since the mice can lie in a maze with thousands of ways."""

    colours = (Colour.ORANGE, Colour.WHITE)
    most_men = LITTER
    opener = MICE
    loses_equipment = True

    def set_up(self, setup: Setup) -> None:
        mice = SCATTERED.split() if setup.options["mice"] == "scattered" else []
        for side, names in ((CATS, CAT_PLACES), (MICE, mice)):
            for name in names:
                self.board[BOARD.by_name[name]] = side + 1
        self.unplaced = LITTER - len(mice)
        self.jumper: int | None = None
        self.last_catch = 0  # the number of the move
        # The first revision counted its moves from the start, and then gave the match to the cats.
        self.cats_win_by_waiting = setup.revision < 2

    def in_hand(self, seat: int) -> int:
        return self.unplaced if seat == MICE else 0

    @property
    def mice(self) -> int:
        return self.board.count(MICE + 1) + self.unplaced

    @property
    def moves_left(self) -> int:
        return self.last_catch + QUIET_MOVES + 1 - self.move_number

    @property
    def topic(self) -> str:
        return "placing" if self.unplaced else ""

    def jumps(self, cats: Sequence[int]) -> list[Action]:
        board = self.board
        return [
            (cat, end) for cat in cats for over, end in WAYS.jumps[cat] if board[over] > CATS + 1 and not board[end]
        ]

    def cat_moves(self) -> list[Action]:
        return self.jumps(self.men(CATS)) + self.steps(CATS)

    def actions(self) -> Sequence[Action]:
        if self.outcome():
            return []
        if self.jumper is not None:
            return [*self.jumps([self.jumper]), "stop"]
        if self.to_move == CATS:
            return self.cat_moves()
        return self.placings() if self.unplaced else self.steps(MICE)

    def apply(self, action: Action, referee: Referee) -> None:
        self.jumper = None
        if isinstance(action, str):
            referee.say("dve_kocky_a_devatenact_mysi.stops", seat=CATS)
        elif self._is_jump(action):
            self.put(action, referee, "crossing.jumps")
            self.lift([sum(action) // 2], referee)
            self.last_catch = 0 if self.cats_win_by_waiting else self.move_number
            self.jumper = action[1] if self.jumps(action[1:]) else None
        else:
            self.put(action, referee)
        if self.unplaced:
            self.unplaced -= 1
        elif self.jumper is None:
            self.end_turn()

    def _is_jump(self, action: Action) -> bool:
        return not isinstance(action, str) and len(action) == 2 and action[1] not in NEIGHBOURS[action[0]]

    def outcome(self) -> Outcome | None:
        if self.mice < FEWEST_MICE:
            return Outcome.won([CATS], 2, msg("dve_kocky_a_devatenact_mysi.few_mice"))
        if self.moves_left <= 0:
            if self.cats_win_by_waiting:
                return Outcome.won([CATS], 2, msg("dve_kocky_a_devatenact_mysi.cats_still_free", count=QUIET_MOVES))
            return Outcome.drawn(2, msg("dve_kocky_a_devatenact_mysi.no_mouse_caught", count=QUIET_MOVES))
        if self.to_move == CATS and not self.cat_moves():
            return Outcome.won([MICE], 2, msg("dve_kocky_a_devatenact_mysi.cats_shut_in"))
        return None

    @property
    def mid_turn(self) -> bool:
        return self.jumper is not None

    def text(self, action: Action) -> str:
        return super().text(action).replace("-", "x" if self._is_jump(action) else "-")

    def gesture(self, action: Action) -> Gesture:
        return super().gesture(action)[-1:] if self.mid_turn else super().gesture(action)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        return msg("dve_kocky_a_devatenact_mysi.same_cat") if self.mid_turn else super().refusal(picks)

    def why_not_there(self) -> Message:
        return msg("dve_kocky_a_devatenact_mysi.cat_rule") if self.to_move == CATS else super().why_not_there()

    def score(self, seat: int) -> Value:
        return (
            msg("dve_kocky_a_devatenact_mysi.cats")
            if seat == CATS
            else msg("dve_kocky_a_devatenact_mysi.mice", count=self.mice)
        )

    def notes(self) -> tuple[Message, ...]:
        if self.unplaced:
            return (msg("halma.left_to_place", count=self.unplaced),)
        return (msg("crossing.end_in", count=self.moves_left),) if self.moves_left <= WARNING_MOVES else ()

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        scene = super().scene(seat, picks)
        return scene._replace(status=msg("halma.placing")) if self.unplaced else scene

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if self.mid_turn:
            return Prompt(msg("dve_kocky_a_devatenact_mysi.jump_on"), (Button("stop", msg("common.confirm")),))
        if picks:
            return Prompt(
                msg(
                    "dve_kocky_a_devatenact_mysi.cat_where"
                    if self.to_move == CATS
                    else "dve_kocky_a_devatenact_mysi.mouse_where",
                    place=picks[0],
                )
            )
        if self.unplaced:
            return Prompt(msg("dve_kocky_a_devatenact_mysi.place_mouse"))
        return Prompt(
            msg(
                "dve_kocky_a_devatenact_mysi.pick_cat"
                if self.to_move == CATS
                else "dve_kocky_a_devatenact_mysi.pick_mouse"
            )
        )

    def extra_fields(self) -> Mapping[str, Field]:
        return {"hand": Number(0, LITTER), "jumping": Word(BOARD.by_name), "caught": Number(0, LITTER * QUIET_MOVES)}

    def extras(self) -> Mapping[str, Any]:
        jumping = "" if self.jumper is None else BOARD.names[self.jumper]
        return {"hand": self.unplaced, "jumping": jumping, "caught": self.last_catch}

    def adopt(self, values: Mapping[str, Any]) -> None:
        self.unplaced, self.jumper = values.get("hand", 0), BOARD.by_name.get(values.get("jumping", ""))
        cats = self.men(CATS)
        require(len(cats) == len(CAT_PLACES) and self.mice >= FEWEST_MICE - 1, "men")
        self.last_catch = values.get("caught", 0)
        require(self.last_catch <= self.move_number, "move", "caught")
        require(self.moves_left >= (self.to_move == CATS), "turn", "move")
        if self.unplaced:
            require(
                (self.mice, self.to_move, self.move_number, self.names(cats)) == (LITTER, MICE, 1, CAT_PLACES),
                "hand",
                "men",
            )
        if self.jumper is not None:
            require(self.to_move == CATS and self.jumper in cats and self.jumps([self.jumper]), "men", "jumping")


start = CatsAndMice
