"""Two sides of men on a chequered board: what all games of this family share, whether they jump or not."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Colour, Prompt, Scene, Standing
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.on_board import OnBoard
from bonaparte_tui.games.common.placement import Placed, bad_position, read_placement, write_placement
from bonaparte_tui.games.common.stalling import Stalling
from bonaparte_tui.games.draughts.common.rules import BLACK, CROWN, PIECES, SIDE_BITS, Crowning, Move, Rules
from bonaparte_tui.scenes.checkerboard import Checkerboard, Finish
from bonaparte_tui.scenes.pieces import Kind, Piece

COLOURS = (Colour.WHITE, Colour.BLACK)
LOOKS = {code: Piece(COLOURS[bool(code & BLACK)], Kind.CROWNED if code & CROWN else Kind.MAN) for code in PIECES}
PASS = Move(())


class Armies(OnBoard[Move]):
    """A side is 0 for White and 1 for Black. Seat 0 has Black where Black starts."""

    players = 2
    loses_equipment = True
    no_progress = "draughts.no_progress"  # why the count of quiet moves has run out
    extra_fields = ""  # the letters of the written position's further fields

    def __init__(self, rules: Rules, setup: Setup) -> None:
        self.rules = rules
        self.board = bytearray(len(rules.grid.squares))
        self.turns_played = 0
        self._actions: list[Move] | None = None
        if setup.position is None:
            self.give_move_to(int(rules.black_starts))
            self.set_up()
        else:
            self._read(setup.position)
        self.stalling = Stalling((self.key(),))

    def set_up(self) -> None:
        for side, bit in enumerate(SIDE_BITS):
            for square in self.rules.starting_squares(side):
                self.board[square] = bit

    def seat_of(self, side: int) -> int:
        """Also the side of a seat."""
        return side ^ self.rules.black_starts

    def give_move_to(self, side: int) -> None:
        self.side, self.to_move = side, self.seat_of(side)

    def count(self, side: int) -> int:
        return self.board.count(SIDE_BITS[side]) + self.board.count(SIDE_BITS[side] | CROWN)

    def squares_of(self, side: int) -> list[int]:
        return [square for square in self.rules.squares if self.board[square] & SIDE_BITS[side]]

    # The rules

    @abstractmethod
    def moves(self) -> list[Move]:
        """What the side could do, were the match not over."""

    @abstractmethod
    def make(self, move: Move, referee: Referee) -> None: ...

    def decided(self) -> Outcome | None:
        """An end that comes before the question whether the side can move."""
        return None

    def stuck(self) -> Outcome:
        reason = msg("common.no_move" if self.count(self.side) else "draughts.no_pieces", seat=self.to_move)
        return self.won_by(self.side if self.rules.stuck_side_wins else 1 - self.side, reason)

    def stalled(self) -> Outcome | None:
        if not self.stalling.is_draw(self.rules.quiet_moves):
            return None
        return Outcome.drawn(2, self.stalling.reason(msg(self.no_progress, count=self.rules.quiet_moves)))

    def won_by(self, side: int, reason: Message) -> Outcome:
        return Outcome.won([self.seat_of(side)], 2, reason)

    def actions(self) -> Sequence[Move]:
        if self._actions is None:
            self._actions = [] if self.decided() or self.stalled() else self.moves()
        return self._actions

    def apply(self, action: Move, referee: Referee) -> None:
        self.make(action, referee)
        self._actions = None

    def outcome(self) -> Outcome | None:
        if self.actions():
            return None
        return self.decided() or (self.stalled() if self.moves() else self.stuck())

    def step(self, move: Move, referee: Referee) -> None:
        """Move a piece without taking anything, and say so."""
        start, end = move.path
        self.board[start], self.board[end] = 0, self.board[start]
        if referee.listening:
            referee.say("draughts.moves", seat=self.to_move, path="–".join(self.names(move.path)))
            referee.mark(self.names(move.path))

    def place(self, square: int, piece: int, key: str, referee: Referee) -> None:
        self.board[square] = piece
        referee.say(key, seat=self.to_move, place=self.rules.grid.names[square])
        referee.mark(self.names([square]))

    def end_turn(self, referee: Referee, *, progress: bool) -> None:
        self.side ^= 1
        self.to_move ^= 1
        self.turns_played += 1
        self.stalling = self.stalling.after(self.key(), progress=progress)

    def equipment(self) -> Counter[str]:
        return Counter(LOOKS[piece].colour for piece in self.board if piece)

    def key(self) -> Hashable:
        return bytes(self.board), self.side

    # Moves as text and as picks

    def names(self, squares: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.rules.grid.names[square] for square in squares)

    def text(self, action: Move) -> str:
        return "-".join(self.names(action.path)) or "pass"

    def gesture(self, action: Move) -> Gesture:
        return self.names(action.path) or ("pass",)

    def picks_in(self, text: str) -> Sequence[str]:
        return super().picks_in(text.lower().replace("×", "x").replace("–", "-").removeprefix("huff:"))

    def parse(self, text: str) -> Move | None:
        return self.picked_in(text)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        square = self.rules.grid.by_name.get(picks[-1])
        if square is None:
            return None
        piece = self.board[square]
        if square not in self.rules.squares:
            return msg("draughts.dark_only" if self.rules.is_on_dark_squares else "draughts.light_only")
        if len(self.actions()[0].path) == 1 and not self.actions()[0].taken:
            return msg("common.occupied", place=picks[-1]) if piece else self.why_not_placed()
        if piece & SIDE_BITS[self.side]:
            return self.why_stuck(square)
        if len(picks) == 1:
            return msg("common.not_yours" if piece else "common.empty_place", place=picks[0])
        if piece:
            return msg("common.occupied", place=picks[-1])
        return self.why_not_there(self.rules.grid.by_name[picks[0]], square)

    def why_not_placed(self) -> Message | None:
        return None

    def why_stuck(self, square: int) -> Message:
        return msg("common.stuck_piece", place=self.rules.grid.names[square])

    def why_not_there(self, start: int, target: int) -> Message:
        return msg(self.rules.king_rule if self.board[start] & CROWN else self.rules.man_rule)

    # What is seen

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        names, size = self.rules.grid.names, self.rules.size
        pieces = {names[square]: LOOKS[piece] for square, piece in enumerate(self.board) if piece}
        doomed = self.show_under_way(pieces, picks)
        flipped = seat == self.seat_of(1)
        finish = Finish.DISCS if self.rules.is_on_dark_squares else Finish.DISCS_ANYWHERE
        sides = map(self.seat_of, range(2))
        return Scene(
            Checkerboard(size, size, pieces, flipped, frozenset(doomed), finish, a1_is_dark=self.rules.a1_is_dark),
            tuple(Standing(self.standing(side), COLOURS[side]) for side in sides),
            status=msg("common.move_number", number=self.turns_played // 2 + 1),
            notes=self.notes(),
        )

    def standing(self, side: int) -> Value:
        return msg("common.score.men", count=self.count(side))

    def show_under_way(self, pieces: dict[str, Piece], picks: Sequence[str]) -> Iterable[str]:
        """Change `pieces` to show a move half made, and return those that it has jumped."""
        return ()

    def notes(self) -> tuple[Message, ...]:
        return self.stalling.notes(self.rules.quiet_moves)

    def count_in(self) -> tuple[Message, ...]:
        """The countdown of a game that ends in a count where others are drawn."""
        return tuple(Message("draughts.count_in", note.values) for note in self.stalling.notes(self.rules.quiet_moves))

    def prompt(self, picks: Sequence[str]) -> Prompt:
        return Prompt(msg("draughts.where", place=picks[0]) if picks else msg("draughts.pick_piece"))

    # The written position

    def position(self) -> str:
        pieces = (
            Placed(bool(piece & BLACK), self.rules.grid.names[square], bool(piece & CROWN))
            for square, piece in enumerate(self.board)
            if piece
        )
        return write_placement(self.side, pieces, self.extras())

    def extras(self) -> Mapping[str, str]:
        return {}

    def adopt(self, extras: Mapping[str, str]) -> None:
        """Take in the further fields of a written position, and refuse it if it cannot arise."""
        if not self.count(1 - self.side):
            raise bad_position("draughts.no_last_mover")

    def most_pieces(self, side: int) -> int:
        return len(self.rules.starting_squares(side))

    def has_such_piece(self, side: int, crowned: bool) -> bool:
        return not crowned or self.rules.crowning is not Crowning.NEVER

    def _read(self, position: str) -> None:
        rules = self.rules
        placement = read_placement(position, self.names(rules.squares), self.extra_fields)
        self.give_move_to(placement.side_to_move)
        for side, place, crowned in placement.pieces:
            square, piece = rules.grid.by_name[place], SIDE_BITS[side] | CROWN * crowned
            if not self.has_such_piece(side, crowned):
                raise bad_position("draughts.no_such_piece", place=place)
            if not crowned and rules.crowns(side, square):
                raise bad_position("draughts.uncrowned", place=place)
            self.board[square] = piece
        for side in range(2):
            if self.count(side) > self.most_pieces(side):
                raise bad_position("error.position_too_many", most=self.most_pieces(side))
        self.adopt(placement.extras)
