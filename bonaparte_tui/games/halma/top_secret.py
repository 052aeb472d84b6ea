"""Top Secret: the men are packed into the middle of the board, and race for its edge."""

from collections import Counter
from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Colour, Prompt, Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.course import Course, Lane
from bonaparte_tui.games.common.crossing import Move
from bonaparte_tui.games.common.placement import bad_position
from bonaparte_tui.games.halma.common.courses import WAYS, revised
from bonaparte_tui.games.halma.common.state import BOARD, COLOURS, SIZE, Halma

MEN = 18
EDGE = frozenset(place for place in BOARD.squares if {BOARD.file(place), BOARD.rank(place)} & {0, SIZE - 1})
MIDDLE = tuple(rank * SIZE + file for rank in range(5, 11) for file in range(5, 11))


class TopSecret(Halma):
    """A placing is a move that starts where it ends."""

    move_rule = "top_secret.straight_jumps"

    @property
    def placing(self) -> bool:
        return len(self.men[1]) < MEN

    @property
    def topic(self) -> str:
        return "placing" if self.placing else ""

    def reach(self, seat: int, start: int) -> dict[int, int]:
        board, ways = self.board, self.ways(seat)
        came_from = {place: start for place in ways.steps[start] if not board[place]}
        for over, landing in ways.jumps[start]:
            place, stride = start, over - start
            while (over, landing) in ways.jumps[place] and board[over] and not board[landing]:
                came_from[landing] = place
                place, over, landing = landing, landing + stride, landing + 2 * stride
        return came_from

    def moves(self, seat: int) -> list[Move]:
        return [(place, place) for place in MIDDLE if not self.board[place]] if self.placing else super().moves(seat)

    def has_filled(self, seat: int) -> bool:
        return self.at_home(seat) == MEN

    def apply(self, action: Move, referee: Referee) -> None:
        if not self.placing:
            super().apply(action, referee)
            return
        seat, place = self.to_move, action[0]
        referee.mark([BOARD.names[place]])
        referee.say("halma.places", seat=seat, place=BOARD.names[place])
        self.board[place] = seat + 1
        self.men = (*self.men[:seat], tuple(sorted((*self.men[seat], place))), *self.men[seat + 1 :])
        self.to_move = 1 - seat
        self._find_mover(referee)

    def equipment(self) -> Counter[int]:
        return super().equipment() + Counter({seat + 1: MEN - len(men) for seat, men in enumerate(self.men)})

    def gesture(self, action: Move) -> tuple[str, ...]:
        return super().gesture(action)[self.placing :]

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if not self.placing or picks[-1] not in BOARD.by_name:
            return super().refusal(picks)
        is_taken = len(picks) == 1 and self.board[BOARD.by_name[picks[0]]]
        return msg("common.occupied", place=picks[0]) if is_taken else msg("top_secret.place_in_middle")

    def _corners(self) -> tuple[dict[str, Colour], dict[str, Colour]]:
        return {}, {BOARD.names[place]: Colour.GREEN for place in (() if self.placing else sorted(EDGE))}

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        scene = super().scene(seat, picks)
        if not self.placing:
            return scene
        scores = (msg("halma.in_hand", count=MEN - len(men)) for men in self.men)
        return scene._replace(standings=tuple(map(Standing, scores, self.colours)), status=msg("halma.placing"))

    def prompt(self, picks: Sequence[str]) -> Prompt:
        return Prompt(msg("top_secret.fill_middle")) if self.placing else super().prompt(picks)

    def _check_men(self) -> None:
        first, second = map(len, self.men)
        if first == second == MEN:
            return
        in_turn = first <= MEN and first - second == self.to_move and self.move_number == 1
        if not in_turn or not {*self.men[0], *self.men[1]} <= set(MIDDLE):
            raise bad_position("top_secret.not_placed_so")


TO_THE_EDGE = Course(BOARD.names, (Lane(frozenset(), EDGE, WAYS),) * 2, hurry_from=None, last_move=150)


def start(setup: Setup, referee: Referee) -> Halma:
    return TopSecret(revised(TO_THE_EDGE, setup), COLOURS[:2], setup.position)
