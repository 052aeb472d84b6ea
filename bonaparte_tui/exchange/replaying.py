"""A written game played through by one set of rules."""

from contextlib import suppress
from typing import Any, NamedTuple

from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.ending import Ending, Way
from bonaparte_tui.engine.match import MOVES_NAMED, LiveMatch, RefusedMove, new_seed
from bonaparte_tui.engine.message import BadInput, Message, Value, msg
from bonaparte_tui.exchange.dialects import Dialect
from bonaparte_tui.exchange.draughts_moves import actions_meant, move_text
from bonaparte_tui.exchange.formats import PDN, PGN
from bonaparte_tui.exchange.numbers import first_number, move_numbers, number_text
from bonaparte_tui.exchange.sheets import FIRST_WINS, NULL_MOVES, OPEN, SECOND_WINS, SetUp, Sheet
from bonaparte_tui.exchange.writing import white_seat

LONGEST_SHOWN = 40  # of a word that is not a move
LONGEST_MOVE = 200
MOST_LINES = 64  # kept side by side while ambiguous captures wait to be settled
NUMBERED_EXAMPLE = "W:W21,22,K30:B9,10"


class Stuck(BadInput):
    """Why one set of rules refuses a game, and after how many moves. A refused position counts as -1."""

    steps = -1


class Replayed(NamedTuple):
    """With a `fault`, the match has the moves before it."""

    dialect: Dialect
    match: LiveMatch
    fault: BadInput | None = None


class _Line(NamedTuple):
    """One way to read the moves so far. `forks` has each ambiguous move, and what this line took it for."""

    match: LiveMatch
    forks: tuple[tuple[str, str], ...] = ()


def replayed(sheet: Sheet, dialect: Dialect) -> Replayed:
    """A file of our own may be from before a correction of the rules. It is read by the latest revision that fits."""
    reader = _Reader(sheet, dialect)
    if sheet.is_our_own and dialect.game.revision > 1:
        for revision in range(dialect.game.revision, 0, -1):
            with suppress(Stuck):
                found = reader.read(revision)
                if found.match.has_past and reader.has_its_result(found.match):
                    return found
    return reader.read(dialect.game.revision)


class _Reader:
    def __init__(self, sheet: Sheet, dialect: Dialect) -> None:
        self.sheet, self.dialect, self.game = sheet, dialect, dialect.game
        self.is_numbered = sheet.is_numbered

    def read(self, revision: int) -> Replayed:
        lines = [_Line(match) for match in self._openings(revision)]
        for word in self.sheet.moves():
            if word in NULL_MOVES:
                match = self._settled(lines)
                return Replayed(self.dialect, match, self._stuck(match, word, msg("notation.null_move")))
            lines = self._set_up(lines, word) if isinstance(word, SetUp) else self._played(lines, word)
        match = self._settled(lines)
        if self.sheet.result != OPEN:
            loser = self._loser(match)
            if loser is not None:
                _waive_draw(match)
            if match.to_move is not None:
                match.ending = Ending(Way.REPORTED, loser)
        return Replayed(self.dialect, match)

    def _loser(self, match: LiveMatch) -> int | None:
        """A result names the side that starts first."""
        loser = {FIRST_WINS: 1, SECOND_WINS: 0}.get(self.sheet.result)
        if loser is None or not self.dialect.starter:
            return loser
        return loser ^ white_seat(match) ^ (self.dialect.starter == "B")

    def has_its_result(self, match: LiveMatch) -> bool:
        outcome, loser = match.outcome(), self._loser(match)
        if outcome is None or self.sheet.result == OPEN:
            return outcome is None and self.sheet.result == OPEN
        return tuple(outcome.winners) == (() if loser is None else (1 - loser,))

    # Positions

    def _openings(self, revision: int) -> list[LiveMatch]:
        if position := self.sheet.tags.get("fen"):
            return self._matches_from(position, revision)
        match = self._match(None, revision)
        if self.dialect.starter and not (opening := match.state.position()).startswith(self.dialect.starter):
            match = self._match(self.dialect.starter + opening[1:], revision)
        return [match]

    def _matches_from(self, position: str, revision: int, steps: int = -1) -> list[LiveMatch]:
        """`?` leaves the side to the next move."""
        position = self.dialect.position(position)
        sides = "BW" if self.dialect.starter == "B" else "WB"
        matches, errors = [], []
        for text in [side + position[1:] for side in sides] if position.startswith("?") else [position]:
            try:
                matches.append(self._match(text, revision))
            except BadInput as error:
                errors.append(error.message)
        if not matches:
            stuck = Stuck("notation.in_game", number=str(self.sheet.number), reason=self._as_written(errors[0]))
            stuck.steps = steps
            raise stuck
        return matches

    def _match(self, position: str | None, revision: int) -> LiveMatch:
        setup = self.game.setup(2, self.dialect.options, position)._replace(revision=revision)
        try:
            return LiveMatch(self.game, setup, RecordedChance(new_seed()))
        except BadInput as error:
            if position and (mended := _without_stale_right(position, error.message.values.get("reason"))):
                return self._match(mended, revision)
            raise

    def _set_up(self, lines: list[_Line], word: SetUp) -> list[_Line]:
        match = self._settled(lines)
        lines = []
        for fresh in self._matches_from(word.position, match.setup.revision, len(match.steps)):
            going_on = match.copy() if match.steps else fresh
            if going_on.state.position() != fresh.state.position():
                going_on.state, going_on.has_past = fresh.state, False
            lines.append(_Line(going_on))
        return lines

    # Moves

    def _played(self, lines: list[_Line], text: str) -> list[_Line]:
        going_on, refusals = [], []
        for line in lines:
            match = line.match
            _waive_draw(match)
            try:
                actions = self._actions(match, text[:LONGEST_SHOWN] if len(text) > LONGEST_MOVE else text)
            except RefusedMove as error:
                refusals.append(self._stuck(match, text, self._refusal(match, text, error.message)))
                continue
            for action in actions:
                branch = line
                if len(actions) > 1:
                    route = self._move_as_written(match, action)
                    branch = _Line(match.copy(), (*line.forks, (self._label(match, text), route)))
                branch.match.play(action)
                going_on.append(branch)
        if not going_on:
            raise refusals[0]
        if len(going_on) > MOST_LINES:
            self._settled(going_on)
        return going_on

    def _actions(self, match: LiveMatch, text: str) -> list[Any]:
        if self.dialect.format == PDN:
            return actions_meant(match, text, self.dialect.numbering)
        return [match.action_for(text[:LONGEST_SHOWN])]

    def _settled(self, lines: list[_Line]) -> LiveMatch:
        for forks in zip(*(line.forks for line in lines), strict=False):
            if len(routes := tuple(dict.fromkeys(route for _, route in forks))) > 1:
                reason = msg("notation.ambiguous", routes=routes)
                stuck = Stuck("notation.move", number=str(self.sheet.number), move=forks[0][0], reason=reason)
                stuck.steps = len(lines[0].match.steps)
                raise stuck
        return lines[0].match

    # Refusals, in the file's own notation

    def _label(self, match: LiveMatch, text: str) -> str:
        *_, (number, seat) = move_numbers(match, self.sheet.first_number or first_number(match), self._first(match))
        return f"{number_text(number, seat)} {text[:LONGEST_SHOWN]}"

    def _first(self, match: LiveMatch) -> int:
        return white_seat(match) ^ (self.dialect.starter == "B") if self.dialect.starter else 0

    def _stuck(self, match: LiveMatch, text: str, reason: Message) -> Stuck:
        stuck = Stuck("notation.move", number=str(self.sheet.number), move=self._label(match, text), reason=reason)
        stuck.steps = len(match.steps)
        return stuck

    def _refusal(self, match: LiveMatch, text: str, message: Message) -> Message:
        values: dict[str, Value] = {"move": text[:LONGEST_SHOWN]}
        if "reason" in message.values:
            moves = list(dict.fromkeys(self._move_as_written(match, action) for action in match.state.actions()))
            values["reason"] = self._as_written(message.values["reason"])
            values["choices"] = ", ".join(moves[:MOVES_NAMED]) + (", …" if len(moves) > MOVES_NAMED else "")
        return Message(message.key, values)

    def _move_as_written(self, match: LiveMatch, action: Any) -> str:
        if self.dialect.format == PGN:
            return match.state.published(action)
        return self.dialect.written(move_text(match.state, action), numbered=self.is_numbered)

    def _as_written(self, value: Value) -> Value:
        if isinstance(value, Message):
            if self.is_numbered and "example" in value.values:
                return msg(value.key, example=NUMBERED_EXAMPLE)
            return Message(value.key, {name: self._as_written(each) for name, each in value.values.items()})
        if isinstance(value, str) and self.dialect.numbering:
            return self.dialect.numbering.written(value, numbered=self.is_numbered)
        return value


def _without_stale_right(position: str, reason: Value | None) -> str | None:
    """Editors of positions leave in a right to castle, or to take en passant, that cannot exist."""
    fields = position.split()
    if isinstance(reason, Message) and reason.key == "chess.position.castling":
        fields[2] = fields[2].replace(str(reason.values["letter"]), "") or "-"
    elif isinstance(reason, Message) and reason.key == "chess.position.en_passant":
        fields[3] = "-"
    return " ".join(fields) if fields != position.split() else None


def _waive_draw(match: LiveMatch) -> None:
    """Our rules end a game at a repetition or after many quiet moves. At a tournament somebody has to claim that."""
    outcome = None if match.state.actions() else match.state.outcome()
    if outcome and not outcome.winners and (going_on := match.state.without_draw()):
        match.state, match.has_past = going_on, False
