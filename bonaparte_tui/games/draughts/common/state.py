"""A game of draughts under some `Rules`: chains of captures, crowning, huffing, and a race to take so many pieces."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.placement import bad_position
from bonaparte_tui.games.common.stalling import SOONEST_DRAW, WARNING_MOVES, Stalling
from bonaparte_tui.games.draughts.common.armies import Armies
from bonaparte_tui.games.draughts.common.endings import LARGEST_ENDING
from bonaparte_tui.games.draughts.common.rules import CROWN, Move, Precedence, Rules
from bonaparte_tui.scenes.pieces import Piece

PRECEDENCE_RULES = {
    Precedence.KING: "draughts.king_first",
    Precedence.MOST: "draughts.most_first",
    Precedence.ITALIAN: "draughts.italian_first",
}


class Draughts(Armies):
    def __init__(self, rules: Rules, setup: Setup) -> None:
        self.huffing = setup.switch("huffing")
        self.captures_are_optional = setup.options.get("captures") == "optional"
        self.may_decline = self.huffing or self.captures_are_optional
        self.extra_fields += "H" * self.huffing
        self.huffable: tuple[int, ...] = ()
        self.has_huffed = False
        self.jumping: tuple[Move, int] | None = None  # for a frame: a chain, and how many of its jumps are made
        self.ending_turns: Mapping[str, int] = {}  # the turns left in each small ending that is on the board
        self.army = len(rules.starting_squares(0))
        self.to_take = int(setup.options.get("take", self.army))
        self.is_race = self.to_take < self.army
        super().__init__(rules, setup)
        self._count_down_endings()

    def moves(self) -> list[Move]:
        if not self.may_decline:
            return self.rules.moves(self.board, self.side)
        # Where no capture is due, none goes before another.
        captures = (self.rules.captures if self.huffing else self.rules.chains)(self.board, self.side)
        huffs = [Move((square,), (square,)) for square in self.huffable]
        return huffs + captures + self.rules.steps(self.board, self.side)

    def make(self, move: Move, referee: Referee) -> None:
        path, taken = move
        if len(path) == 1:
            self.place(path[0], 0, "draughts.huffs", referee)
            self.huffable, self.has_huffed = (), True
            self.stalling = self.stalling.after(self.key(), progress=True)
        else:
            self.end_turn(referee, progress=self.carry_out(move, referee))
            # Only a capture or a king can begin an ending.
            if taken or self.ending_turns or self.board[path[-1]] & CROWN:
                self._count_down_endings()

    def carry_out(self, move: Move, referee: Referee) -> bool:
        """Move a piece and lift what it takes. Returns whether that brings the end nearer."""
        if referee.listening:
            self._report(move, referee)
        if self.huffing:
            self._expose_to_huffing(move)
        return self.rules.play(self.board, move)

    def _expose_to_huffing(self, move: Move) -> None:
        start, end = move.path[0], move.path[-1]
        could_capture = set() if move.taken else {other.path[0] for other in self.rules.captures(self.board, self.side)}
        self.huffable = tuple(sorted(end if square == start else square for square in could_capture))
        self.has_huffed = False

    def _report(self, move: Move, referee: Referee) -> None:
        for jumps in range(1, len(move.path) - 1):
            self.jumping = move, jumps
            referee.show(self, Beat.STEP)
        self.jumping = None
        referee.mark(self.names(move.path))
        path = self.text(move).replace("x", "×").replace("-", "–")
        referee.say("draughts.captures" if move.taken else "draughts.moves", seat=self.to_move, path=path)
        self.rules.play(after := self.board[:], move)
        if after[move.path[-1]] != self.board[move.path[0]]:
            referee.say("draughts.crowned", seat=self.to_move)

    def _count_down_endings(self) -> None:
        if self.rules.endings and self.board.count(0) >= len(self.board) - LARGEST_ENDING:
            present = self.rules.endings(self.rules, self.board)
            self.ending_turns = {
                name: self.ending_turns.get(name, 2 * moves + 1) - 1 for name, moves in present.items()
            }

    def taken(self, side: int) -> int:
        """By that side, in a race."""
        return self.army - self.count(1 - side)

    def _most_taken(self, reason: Message) -> Outcome:
        return Outcome.by_score([self.taken(self.seat_of(seat)) for seat in range(2)], reason)

    def decided(self) -> Outcome | None:
        if not self.is_race or max(self.taken(0), self.taken(1)) < self.to_take:
            return None
        return self._most_taken(msg("draughts.race_won", count=self.to_take))

    def stalled(self) -> Outcome | None:
        if self.ending_turns and not min(self.ending_turns.values()):
            return Outcome.drawn(2, msg("draughts.ending_drawn"))
        drawn = super().stalled() if len(self.stalling.positions) >= SOONEST_DRAW else None  # most stop here
        return self._most_taken(msg("draughts.race_counted", cause=drawn.reason)) if drawn and self.is_race else drawn

    def without_draw(self) -> Self | None:
        twin = self.copy()
        twin.ending_turns, twin.stalling, twin._actions = {}, Stalling((self.key(),)), None
        return twin if twin.actions() else None

    @property
    def mid_turn(self) -> bool:
        return self.has_huffed

    @property
    def actions_are_turns(self) -> bool:
        return all(len(move.path) == 2 and not move.taken for move in self.actions())

    @property
    def must_capture(self) -> bool:
        actions = self.actions()
        return not self.may_decline and (not actions or bool(actions[0].taken))

    def key(self) -> Hashable:
        return bytes(self.board), self.side, self.huffable

    # Moves as text and as picks

    def victims(self, move: Move) -> Sequence[int | None]:
        """What each leg of a move takes."""
        return move.taken or [None]

    def text(self, action: Move) -> str:
        if len(action.path) < 2:
            return "huff:" * len(action.taken) + super().text(action)
        first, *landings = self.names(action.path)
        legs = zip(self.victims(action), landings, strict=True)
        return first + "".join(("-" if victim is None else "x") + landing for victim, landing in legs)

    def picks_in(self, text: str) -> Sequence[str]:
        """A forbidden or unfinished chain that is given by its ends is spelt out, to be refused for the true reason."""
        picks = tuple(super().picks_in(text))
        if len(picks) != 2 or any(self.names(move.path[:1] + move.path[-1:]) == picks for move in self.actions()):
            return picks
        paths = [self.names(chain.path) for chain in self.rules.chains(self.board, self.side)]
        begun = (path[:end] for path in paths for end in range(2, len(path)))
        return next((path for path in (*paths, *begun) if (path[0], path[-1]) == picks), picks)

    def parse(self, text: str) -> Move | None:
        """A chain's two ends will do, where they leave no doubt about what is taken."""
        ends = tuple(self.picks_in(text))
        meant = [move for move in self.actions() if move.taken and self.names((move.path[0], move.path[-1])) == ends]
        return super().parse(text) or (meant[0] if len({frozenset(move.taken) for move in meant}) == 1 else None)

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if len(picks) == 1 or not self.must_capture:
            return super().refusal(picks)
        chains = self.rules.chains(self.board, self.side)
        if any(self.gesture(chain)[: len(picks)] == tuple(picks) for chain in chains):
            return self.why_stuck(self.rules.grid.by_name[picks[0]])
        return msg("draughts.chain_goes_on") if len(picks) > 2 else super().refusal(picks)

    def why_stuck(self, square: int) -> Message:
        if not self.must_capture:
            return super().why_stuck(square)
        could_capture = any(chain.path[0] == square for chain in self.rules.chains(self.board, self.side))
        outranked = PRECEDENCE_RULES.get(self.rules.precedence) if could_capture else None
        return msg(outranked or "draughts.must_capture")

    def why_not_there(self, start: int, target: int) -> Message:
        board, piece = self.board, self.board[start]
        for ray in self.rules.rays_from(piece, start, capturing=True):
            between = [square for square in ray[: ray.index(target)] if board[square]] if target in ray else []
            if len(between) == 1 and not board[between[0]] & piece & ~CROWN:
                if any(move.path[0] == start and move.taken[:1] == (between[0],) for move in self.actions()):
                    return msg("draughts.land_to_go_on")
                return self.why_not_taken(start, between[0])
        if self.must_capture and Move((start, target)) in self.rules.steps(board, self.side):
            return msg("draughts.must_capture")
        return super().why_not_there(start, target)

    def why_not_taken(self, start: int, victim: int) -> Message:
        if not self.rules.men_take_kings and self.board[victim] & ~self.board[start] & CROWN:
            return msg("draughts.king_is_safe")
        return self.why_stuck(start)

    # What is seen

    def show_under_way(self, pieces: dict[str, Piece], picks: Sequence[str]) -> Iterable[str]:
        if self.jumping:
            chain, jumps = self.jumping
        elif len(picks) > 1:
            chain = next(move for move in self.actions() if self.gesture(move)[: len(picks)] == tuple(picks))
            jumps = len(picks) - 1
        else:
            return ()
        start, reached = self.names((chain.path[0], chain.path[jumps]))
        pieces[reached] = pieces.pop(start)
        jumped = [victim for victim in self.victims(chain)[:jumps] if victim is not None]
        return set(self.names(jumped)) - {reached}

    def standing(self, side: int) -> Value:
        return msg("common.score.taken", count=self.taken(side)) if self.is_race else super().standing(side)

    def notes(self) -> tuple[Message, ...]:
        if self.is_race:
            return self.count_in()
        left = (min(self.ending_turns.values()) + 1) // 2 if self.ending_turns else None
        if left and left <= min(WARNING_MOVES, self.rules.quiet_moves - self.stalling.turns // 2):
            return (msg("common.draw_in", count=left),)
        return super().notes()

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if len(picks) > 1:
            return Prompt(msg("draughts.jump_on"))
        if self.must_capture:
            return Prompt(msg("draughts.jump_where", place=picks[0]) if picks else msg("draughts.pick_jumper"))
        return Prompt(msg("draughts.huff_or_move")) if self.huffable and not picks else super().prompt(picks)

    def extras(self) -> Mapping[str, str]:
        return {"H": ",".join(self.names(self.huffable))}

    def adopt(self, extras: Mapping[str, str]) -> None:
        if not self.huffing:
            super().adopt(extras)
        huffable = set(filter(None, extras.get("H", "").split(",")))
        if strays := huffable - set(self.names(self.squares_of(1 - self.side))):
            raise bad_position("draughts.nothing_to_huff", place=min(strays))
        self.huffable = tuple(sorted(self.rules.grid.by_name[place] for place in huffable))


@dataclass(frozen=True)
class Variant:
    """Starts a game by the publisher's rules, or by its federation's under `rules=standard`."""

    publisher: Rules
    standard: Rules | None = None

    def __call__(self, setup: Setup, referee: Referee) -> Draughts:
        federation = self.standard if setup.options.get("rules") == "standard" else None
        return Draughts(federation or self.publisher, setup)
