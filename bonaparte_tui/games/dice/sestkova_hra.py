"""Šestková hra: each throw is multiplied by one of six rows, and each row serves once."""

from bonaparte_tui.engine.message import Value
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.fields import Field, Number, PerSeat, Several, require
from bonaparte_tui.games.dice.common.combinations import Faces
from bonaparte_tui.games.dice.common.desk import plain
from bonaparte_tui.games.dice.common.placing import OneDieToPlace, with_one
from bonaparte_tui.games.dice.common.table import FACES
from bonaparte_tui.scenes.desk import Throw
from bonaparte_tui.scenes.tray import Row, Sheet


class GameOfSixes(OneDieToPlace):
    places = FACES
    which_place, place_taken = "sestkova_hra.which_row", "dice.row_taken"
    rounds = 6

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.rows: list[Faces] = [(0,) * self.rounds] * setup.players  # the face in each row, or 0
        super().__init__(setup, referee)

    def free(self) -> list[str]:
        return [row for row, face in zip(FACES, self.rows[self.to_move], strict=True) if not face]

    def write(self, action: str, referee: Referee) -> None:
        (face,), row = self.dice, int(action)
        self.rows[self.to_move] = with_one(self.rows[self.to_move], row - 1, face)
        referee.mark([action])
        news = self.news("dice.banks", points=face * row)
        self.end_turn(face * row, Throw(plain(self.dice), (f"{face} × {row} = {face * row}",), news), referee)

    def paper(self) -> Sheet:
        free = self.free() if self.dice and not self.tumbling else []
        rows = []
        for row, pick in enumerate(FACES, 1):
            cells: tuple[Value, ...] = tuple(faces[row - 1] * row or "" for faces in self.rows)
            rows.append(Row(f"× {row}", cells, pick, self.dice[0] * row if pick in free else None))
        return Sheet(tuple(rows), self.sheet().total, self.to_move)

    def fields(self) -> dict[str, Field]:
        fields = super().fields() | {"rows": PerSeat(Several(Number(0, 6), self.rounds), self.players)}
        del fields["scores"]
        return fields

    def check_position(self) -> None:
        super().check_position()
        for seat, faces in enumerate(self.rows):
            filled = self.round - (seat >= self.to_move)
            require(len(faces) == self.rounds == faces.count(0) + filled, "turn", "round", "rows")
            self.scores[seat] = sum(row * face for row, face in enumerate(faces, 1))


start = GameOfSixes
