"""Odd Draughts: White has a few moves to feed all its men to one black king."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Colour, Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.placement import bad_position
from bonaparte_tui.games.draughts.common.rules import BLACK, CROWN, Move, Rules
from bonaparte_tui.games.draughts.common.state import Draughts

EXAMPLE = "W:Wa1,c1:BKb8:M12"


class OddRules(Rules):
    def moves(self, board: bytearray, side: int) -> list[Move]:
        return self.captures(board, side) or self.steps(board, side)

    def chains(self, board: bytearray, side: int) -> list[Move]:
        """The king cannot be captured."""
        return super().chains(board, side) if side else []


RULES = OddRules()


class OddDraughts(Draughts):
    extra_fields = "M"

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.moves_left = setup.number("moves")
        super().__init__(RULES, setup)

    def set_up(self) -> None:
        super().set_up()
        for square in self.squares_of(1):
            self.board[square] = 0
        self.give_move_to(1)

    def moves(self) -> list[Move]:
        if self.count(1):
            return super().moves()
        return [Move((square,)) for square in self.rules.starting_squares(1) if not self.board[square]]

    def make(self, move: Move, referee: Referee) -> None:
        if len(move.path) == 1:
            self.place(move.path[0], BLACK | CROWN, "divna_dama.places_king", referee)
            self.give_move_to(0)
            return
        self.moves_left -= self.side == 0
        super().make(move, referee)
        if self.side == 1 and not self.moves():
            referee.say("common.passes", seat=self.to_move)
            self.end_turn(referee, progress=True)

    @property
    def topic(self) -> str:
        return "" if self.count(1) else "placing"

    def decided(self) -> Outcome | None:
        if not self.count(0):
            return self.won_by(0, msg("draughts.no_pieces", seat=0))
        if self.side or self.moves_left:
            return None
        return replace(self.won_by(1, msg("divna_dama.out_of_moves")), margin=self.count(0))

    def stuck(self) -> Outcome:
        return replace(super().stuck(), margin=self.count(0))

    def stalled(self) -> None:
        return None

    def key(self) -> Hashable:
        return super().key(), self.moves_left

    def equipment(self) -> Counter[str]:
        return super().equipment() | Counter[str]([Colour.BLACK])

    def why_not_placed(self) -> Message:
        return msg("divna_dama.king_starts")

    def why_not_taken(self, start: int, victim: int) -> Message:
        return msg("divna_dama.king_untouchable") if self.side == 0 else super().why_not_taken(start, victim)

    def notes(self) -> tuple[Message, ...]:
        return (msg("divna_dama.moves_left", count=self.moves_left),)

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if not self.count(1):
            return Prompt(msg("divna_dama.place_king"))
        return Prompt(msg("divna_dama.offer_a_man")) if self.side == 0 and not picks else super().prompt(picks)

    def extras(self) -> Mapping[str, str]:
        return {"M": str(self.moves_left)}

    def most_pieces(self, side: int) -> int:
        return 1 if side else super().most_pieces(side)

    def has_such_piece(self, side: int, crowned: bool) -> bool:
        return crowned or side == 0

    def adopt(self, extras: Mapping[str, str]) -> None:
        left = extras.get("M", str(self.moves_left))
        if left not in map(str, range(self.moves_left + 1)) or not (self.side or self.count(1)):
            raise bad_position("error.position_form", example=EXAMPLE)
        self.moves_left = int(left)
        if self.side == 1 and self.count(1) and not self.moves():
            self.give_move_to(0)


start = OddDraughts
