"""A game of chess. A variant overrides `movement`, `_moves`, `_is_drawn` or `_result`."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Self

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Colour, Prompt, Scene, Standing
from bonaparte_tui.engine.state import Outcome, State
from bonaparte_tui.games.chess import refusals
from bonaparte_tui.games.chess.fen import Fen
from bonaparte_tui.games.chess.men import (
    CASTLING_BY_MOVE,
    COLOURS,
    KIND,
    KINDS,
    KING,
    LOOKS,
    NAMES,
    PAWN,
    POINTS,
    RIGHTS_TIED_TO,
    SIDE_BITS,
    SQUARES,
    Move,
    can_mate,
    passed_pawn,
)
from bonaparte_tui.games.chess.movement import Movement
from bonaparte_tui.games.chess.notation import Algebraic, algebraic, is_capture, read_move, uci
from bonaparte_tui.games.stalling import Stalling
from bonaparte_tui.scenes.checkerboard import Checkerboard, Finish

QUIET_MOVES = 50
TYPED = ">"  # starts a pick that is a whole typed move, since "Nf3" names no first square


class Chess(State[Move]):
    players = 2
    loses_equipment = True
    movement = Movement()

    def __init__(self, fen: Fen) -> None:
        self.board = fen.board
        self.to_move = fen.side
        self.rights = fen.rights
        self.move_number = fen.move_number
        self.taken: tuple[int, ...] = ()
        self.mating_material = can_mate(self.board)
        self.en_passant = None if fen.en_passant is None else self._open_en_passant(fen.en_passant)
        # Positions from before the written one are unknown, but they count towards the fifty moves.
        self.stalling = Stalling((*[None] * fen.quiet_turns, self._identity()))
        self._actions: list[Move] | None = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.board = self.board[:]
        return twin

    # The rules

    def actions(self) -> Sequence[Move]:
        if self._actions is None:
            self._actions = [] if self._is_drawn() else self._moves()
        return self._actions

    def _moves(self) -> list[Move]:
        return self.movement.legal_moves(self.board, self.to_move, self.rights, self.en_passant)

    def _is_drawn(self) -> bool:
        return not self.mating_material or self.stalling.is_draw(QUIET_MOVES)

    @property
    def in_check(self) -> bool:
        return self.movement.in_check(self.board, self.to_move)

    @property
    def is_mated(self) -> bool:
        return self.in_check and not self._moves()

    def captures(self, move: Move) -> bool:
        return is_capture(self.board, move, self.en_passant)

    def apply(self, action: Move, referee: Referee) -> None:
        if referee.listening:
            self._report(action, referee)
        self._play(action)

    def _play(self, move: Move) -> None:
        start, end, promotion = move
        board, side = self.board, self.to_move
        man, victim = board[start], board[end]
        board[start], board[end] = 0, SIDE_BITS[side] | promotion if promotion else man
        if man & PAWN and end == self.en_passant:
            victim, board[passed_pawn(move)] = board[passed_pawn(move)], 0
        elif man & KING and (castling := CASTLING_BY_MOVE.get(move)):
            board[castling.rook.start], board[castling.rook.end] = 0, board[castling.rook.start]
        if victim:
            self.taken += (victim,)
        if victim or promotion:
            self.mating_material = can_mate(board)
        self.rights &= ~(RIGHTS_TIED_TO[start] | RIGHTS_TIED_TO[end])
        self.to_move = 1 - side
        self.move_number += side
        self.en_passant = self._open_en_passant((start + end) // 2) if man & PAWN and abs(end - start) == 16 else None
        self.stalling = self.stalling.after(self._identity(), progress=bool(victim or man & PAWN))
        self._actions = None

    def _open_en_passant(self, square: int) -> int | None:
        """A capture that cannot be made does not tell two positions apart."""
        return square if self.movement.en_passant_captures(self.board, self.to_move, square) else None

    def _report(self, move: Move, referee: Referee) -> None:
        seat, written = self.to_move, self.algebraic(move)
        referee.mark([NAMES[move.start], NAMES[move.end]])
        if not self.captures(move):
            referee.say("chess.plays", seat=seat, move=written)
        else:
            referee.say("chess.takes" if self.board[move.end] else "chess.takes_in_passing", seat=seat, move=written)

    def outcome(self) -> Outcome | None:
        # Search asks this of every position, and of most it needs no list of moves.
        if self._actions is None and not self._is_drawn() and self.movement.has_easy_move(self.board, self.to_move):
            return None
        return None if self.actions() else self._result()

    def _result(self) -> Outcome:
        if self.is_mated:
            return Outcome.won([1 - self.to_move], 2, msg("chess.mate"))
        if not self.mating_material:
            return Outcome.drawn(2, msg("chess.no_material"))
        if not self._moves():
            return Outcome.drawn(2, msg("chess.stalemate", seat=self.to_move))
        return Outcome.drawn(2, self.stalling.reason(msg("chess.no_progress", count=QUIET_MOVES)))

    def equipment(self) -> Counter[Colour]:
        return Counter(LOOKS[code].colour for code in self.board if code)

    @property
    def actions_are_turns(self) -> bool:
        return True

    def _identity(self) -> Hashable:
        return bytes(self.board), self.to_move, self.rights, self.en_passant

    def key(self) -> Hashable:
        return self.stalling.positions[-1]

    def position(self) -> str:
        return str(Fen(self.board, self.to_move, self.rights, self.en_passant, self.stalling.turns, self.move_number))

    # Moves as text and as picks

    def text(self, action: Move) -> str:
        return uci(action)

    def algebraic(self, move: Move) -> Algebraic:
        after = self.copy()
        after._play(move)
        sign = "#" if after.is_mated else "+" * after.in_check
        return algebraic(self.board, move, self.actions(), self.en_passant, sign)

    def gesture(self, action: Move) -> Gesture:
        squares = NAMES[action.start], NAMES[action.end]
        return (*squares, KINDS[action.promotion].value) if action.promotion else squares

    def parse(self, text: str) -> Move | None:
        if (written := read_move(text, self.to_move)) is None:
            return None
        meant = [move for move in self.actions() if written.fits(self.board, move)]
        meant = [move for move in meant if move.promotion == written.promotion and self.captures(move) >= written.takes]
        return meant[0] if len(meant) == 1 else None

    def picks_in(self, text: str) -> Sequence[str]:
        return [TYPED + text]

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if picks[-1].startswith(TYPED):
            written = read_move(picks[-1].removeprefix(TYPED), self.to_move)
            return refusals.why_not_written(self, written) if written else None
        if len(picks) > 2:
            return msg("chess.refusal.must_promote")
        if (square := SQUARES.get(picks[-1])) is None:
            return None
        start = SQUARES[picks[0]]
        if len(picks) == 1 or self.board[square] & SIDE_BITS[self.to_move]:
            return refusals.why_not_from(self, square)
        return refusals.why_not_there(self, start, square)

    # What is seen

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        pieces = {NAMES[square]: LOOKS[code] for square, code in enumerate(self.board) if code}
        if len(picks) > 1:
            pieces[picks[1]] = pieces.pop(picks[0])
        in_check = self.in_check
        layout = Checkerboard(
            8,
            8,
            pieces,
            flipped=seat == 1,
            finish=Finish.CHESSMEN,
            in_check=NAMES[self.board.index(SIDE_BITS[self.to_move] | KING)] if in_check else None,
            taken=tuple(LOOKS[code] for code in sorted(self.taken, key=lambda code: (-POINTS[code & KIND], code))),
        )
        points = [sum(POINTS[code & KIND] for code in self.board if code & own) for own in SIDE_BITS]
        leads = (own - min(points) for own in points)
        notes = (msg("chess.check"),) * in_check + self.stalling.notes(QUIET_MOVES)
        return Scene(
            layout,
            tuple(Standing(f"+{lead}" if lead else "", colour) for lead, colour in zip(leads, COLOURS, strict=True)),
            status=msg("common.move_number", number=self.move_number),
            notes=notes if self.actions() else (),
        )

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if len(picks) > 1:
            kinds = (KINDS[kind] for kind in self.movement.promotions)
            return Prompt(
                msg("chess.promote"), tuple(Button(kind.value, msg(f"chess.button.{kind}")) for kind in kinds)
            )
        if picks:
            man = msg(f"chess.man.{LOOKS[self.board[SQUARES[picks[0]]]].kind}")
            return Prompt(msg("chess.where", man=man, place=picks[0]))
        return Prompt(msg("chess.parry" if self.in_check else "chess.pick"))
