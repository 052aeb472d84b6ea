"""A game of draughts under some `Rules`."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Self

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Colour, Prompt, Scene, Standing
from bonaparte_tui.engine.state import Outcome, Setup, State
from bonaparte_tui.games.draughts.rules import BLACK, CROWN, PIECES, SIDE_BITS, Move, Rules
from bonaparte_tui.games.placement import Placed, bad_position, read_placement, write_placement
from bonaparte_tui.games.stalling import Stalling
from bonaparte_tui.scenes.checkerboard import Checkerboard
from bonaparte_tui.scenes.pieces import Kind, Piece

COLOURS = (Colour.WHITE, Colour.BLACK)
LOOKS = {code: Piece(COLOURS[bool(code & BLACK)], Kind.CROWNED if code & CROWN else Kind.MAN) for code in PIECES}


class Draughts(State[Move]):
    players = 2
    loses_equipment = True

    def __init__(self, rules: Rules, setup: Setup) -> None:
        self.rules = rules
        self.huffing = setup.switch("huffing")
        self.board = bytearray(len(rules.grid.squares))
        self.to_move = 0
        self.turns_played = 0
        self.huffable: tuple[int, ...] = ()
        self.has_huffed = False
        self.jumping: tuple[str, ...] = ()  # the part of a chain that a frame shows
        self._actions: list[Move] | None = None
        if setup.position is None:
            for side, bit in enumerate(SIDE_BITS):
                for square in rules.starting_squares(side):
                    self.board[square] = bit
        else:
            self._read(setup.position)
        self.stalling = Stalling((self.key(),))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.board = self.board[:]
        return twin

    def actions(self) -> Sequence[Move]:
        if self._actions is None:
            self._actions = [] if self.stalling.is_draw(self.rules.quiet_moves) else self._moves()
        return self._actions

    def _moves(self) -> list[Move]:
        captures = self.rules.captures(self.board, self.to_move)
        if captures and not self.huffing:
            return captures
        huffs = [Move((square,), (square,)) for square in self.huffable]
        return huffs + captures + self.rules.steps(self.board, self.to_move)

    def apply(self, action: Move, referee: Referee) -> None:
        if len(action.path) == 1:
            self._huff(action.path[0], referee)
        else:
            self._move(action, referee)
        self._actions = None

    def _huff(self, square: int, referee: Referee) -> None:
        self.board[square] = 0
        self.huffable, self.has_huffed = (), True
        self.stalling = self.stalling.after(self.key(), progress=True)
        referee.say("draughts.huffs", seat=self.to_move, place=self.rules.grid.names[square])
        referee.mark([self.rules.grid.names[square]])

    def _move(self, move: Move, referee: Referee) -> None:
        board, side = self.board, self.to_move
        start, end = move.path[0], move.path[-1]
        piece = board[start]
        crowned = not piece & CROWN and self.rules.crowns(side, end)
        if referee.listening:
            self._report(move, crowned, referee)
        if self.huffing:
            could_capture = set() if move.taken else {other.path[0] for other in self.rules.captures(board, side)}
            self.huffable = tuple(sorted(end if square == start else square for square in could_capture))
        board[start] = 0
        for square in move.taken:
            board[square] = 0
        board[end] = piece | CROWN if crowned else piece
        self.to_move, self.has_huffed = 1 - side, False
        self.turns_played += 1
        self.stalling = self.stalling.after(self.key(), progress=bool(move.taken) or not piece & CROWN)

    def _report(self, move: Move, crowned: bool, referee: Referee) -> None:
        names = self._names(move.path)
        for reached in range(2, len(names)):
            self.jumping = names[:reached]
            referee.show(self, Beat.STEP)
        self.jumping = ()
        referee.mark(names)
        if move.taken:
            referee.say("draughts.captures", seat=self.to_move, path="×".join(names))
        else:
            referee.say("draughts.moves", seat=self.to_move, path="–".join(names))
        if crowned:
            referee.say("draughts.crowned", seat=self.to_move)

    def outcome(self) -> Outcome | None:
        if self.actions():
            return None
        if self._moves():
            return Outcome.drawn(2, self.stalling.reason(msg("draughts.no_progress", count=self.rules.quiet_moves)))
        reason = "common.no_move" if self.count(self.to_move) else "draughts.no_pieces"
        return Outcome.won([1 - self.to_move], 2, msg(reason, seat=self.to_move))

    def count(self, side: int) -> int:
        return self.board.count(SIDE_BITS[side]) + self.board.count(SIDE_BITS[side] | CROWN)

    def equipment(self) -> Counter[Colour]:
        return Counter(LOOKS[piece].colour for piece in self.board if piece)

    @property
    def mid_turn(self) -> bool:
        return self.has_huffed

    @property
    def actions_are_turns(self) -> bool:
        return not any(move.taken for move in self.actions())

    def key(self) -> Hashable:
        return bytes(self.board), self.to_move, self.huffable

    # Moves as text and as picks

    def _names(self, squares: Sequence[int]) -> tuple[str, ...]:
        return tuple(self.rules.grid.names[square] for square in squares)

    def text(self, action: Move) -> str:
        names = self._names(action.path)
        return f"huff:{names[0]}" if len(names) == 1 else ("x" if action.taken else "-").join(names)

    def gesture(self, action: Move) -> Gesture:
        return self._names(action.path)

    def picks_in(self, text: str) -> Sequence[str]:
        return super().picks_in(text.lower().replace("×", "x").replace("–", "-").removeprefix("huff:"))

    def parse(self, text: str) -> Move | None:
        """Any separator will do, and so will a chain's two ends where they leave no doubt about what is taken."""
        picks = tuple(self.picks_in(text))
        meant = [move for move in self.actions() if self._names(move.path) == picks] or [
            move for move in self.actions() if move.taken and self._names((move.path[0], move.path[-1])) == picks
        ]
        return meant[0] if len({frozenset(move.taken) for move in meant}) == 1 else None

    def refusal(self, picks: Sequence[str]) -> Message | None:
        square = self.rules.grid.by_name.get(picks[-1])
        if square is None:
            return None
        piece = self.board[square]
        if square not in self.rules.squares:
            return msg("draughts.dark_only")
        if len(picks) > 2:
            return msg("draughts.chain_goes_on")
        if piece & SIDE_BITS[self.to_move]:
            return self._why_stuck(square)
        if len(picks) == 1:
            return msg("common.not_yours" if piece else "common.empty_place", place=picks[0])
        return msg("common.occupied", place=picks[1]) if piece else self._why_not_there(picks[0], square)

    def _why_stuck(self, square: int) -> Message:
        if not self._must_capture():
            return msg("common.stuck_piece", place=self.rules.grid.names[square])
        if any(chain.path[0] == square for chain in self.rules.chains(self.board, self.to_move)):
            return msg("draughts.king_first")
        return msg("draughts.must_capture")

    def _why_not_there(self, start_name: str, target: int) -> Message:
        start = self.rules.grid.by_name[start_name]
        if not self.board[start] & CROWN:
            backward = self.rules.advance(self.to_move, target) < self.rules.advance(self.to_move, start)
            return msg("draughts.must_capture" if self._must_capture() and not backward else "draughts.man_moves")
        for move in self.actions():
            if move.path[0] == start and move.taken and target in self._line_behind(start, move.taken[0]):
                return msg("draughts.land_to_go_on")
        return msg("draughts.must_capture" if self._must_capture() else "draughts.king_moves")

    def _line_behind(self, start: int, victim: int) -> list[int]:
        """The empty squares straight behind `victim`, as seen from `start`."""
        rays = (self.rules.grid.ray(start, direction) for direction in self.rules.king_moves)
        behind = next(ray[ray.index(victim) + 1 :] for ray in rays if victim in ray)
        return [square for end, square in enumerate(behind, 1) if not any(self.board[s] for s in behind[:end])]

    def _must_capture(self) -> bool:
        return not self.huffing and any(move.taken for move in self.actions())

    # What is seen

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        names = self.rules.grid.names
        pieces = {names[square]: LOOKS[piece] for square, piece in enumerate(self.board) if piece}
        path = self.jumping or tuple(picks)
        doomed: tuple[str, ...] = ()
        if len(path) > 1:
            chain = next(move for move in self.actions() if self._names(move.path[: len(path)]) == path)
            doomed = self._names(chain.taken[: len(path) - 1])
            pieces[path[-1]] = pieces.pop(path[0])
        return Scene(
            Checkerboard(self.rules.size, self.rules.size, pieces, flipped=seat == 1, doomed=frozenset(doomed)),
            tuple(Standing(self.count(side), colour) for side, colour in enumerate(COLOURS)),
            status=msg("common.move_number", number=self.turns_played // 2 + 1),
            notes=self.stalling.notes(self.rules.quiet_moves),
        )

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if len(picks) > 1:
            return Prompt(msg("draughts.jump_on"))
        if picks:
            return Prompt(msg("draughts.jump_where" if self._must_capture() else "draughts.where", place=picks[0]))
        if self.huffable:
            return Prompt(msg("draughts.huff_or_move"))
        return Prompt(msg("draughts.pick_jumper" if self._must_capture() else "draughts.pick_piece"))

    # The written position

    def position(self) -> str:
        pieces = (
            Placed(bool(piece & BLACK), self.rules.grid.names[square], bool(piece & CROWN))
            for square, piece in enumerate(self.board)
            if piece
        )
        return write_placement(self.to_move, pieces, {"H": ",".join(self._names(self.huffable))})

    def _read(self, position: str) -> None:
        rules, by_name = self.rules, self.rules.grid.by_name
        placement = read_placement(position, self._names(rules.squares), extras="H" if self.huffing else "")
        self.to_move = placement.side_to_move
        for side, place, crowned in placement.pieces:
            if not crowned and rules.crowns(side, by_name[place]):
                raise bad_position("draughts.uncrowned", place=place)
            self.board[by_name[place]] = SIDE_BITS[side] | CROWN * crowned
        for side in range(2):
            if self.count(side) > len(rules.starting_squares(side)):
                raise bad_position("error.position_too_many", most=len(rules.starting_squares(side)))
        if not self.count(1 - self.to_move) and not self.huffing:
            raise bad_position("draughts.no_last_mover")
        huffable = set(filter(None, placement.extras.get("H", "").split(",")))
        if strays := huffable - {piece.place for piece in placement.pieces if piece.side != self.to_move}:
            raise bad_position("draughts.nothing_to_huff", place=min(strays))
        self.huffable = tuple(sorted(by_name[place] for place in huffable))
