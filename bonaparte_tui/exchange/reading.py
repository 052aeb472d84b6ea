"""The matches in a file, whichever of the formats it is in."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.ending import Ending, Way
from bonaparte_tui.engine.match import LiveMatch, RefusedMove, new_seed
from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.engine.player import HUMAN, Player
from bonaparte_tui.engine.record import from_record
from bonaparte_tui.exchange.dialects import CHESS, DRAUGHTS, PDN, PGN, Dialect, named_by
from bonaparte_tui.exchange.numbers import first_number, move_numbers, number_text
from bonaparte_tui.exchange.sheets import FIRST_WINS, OPEN, SECOND_WINS, Sheet, sheets
from bonaparte_tui.exchange.squares import draughts_move
from bonaparte_tui.exchange.writing import white_seat
from bonaparte_tui.storage.files import read_text
from bonaparte_tui.storage.store import Sitting, players_from

MOST_MEGABYTES = 256  # some 300,000 games; a week of all the world's tournament chess is under 10
LONGEST_SHOWN = 40  # of a word that is not a move
# PGN may open with a comment in braces too, but not with one that starts with a quoted name and a colon.
A_RECORD = re.compile(r'\s*(?:\{\s*(?:"\w*"\s*:|\}\s*\Z)|\[\s*[\[{])')
A_POSITION = re.compile(r"(?:[pnbrqkPNBRQK1-8]{1,8}/){7}|[WB]:[WB]")
NUMBERED = re.compile(r"\d\d?[-x:]\d|[WB]:[WB]K?\d")
UNKNOWN_NAMES = ("?", "-", "NN", "N.N.")


class Written(NamedTuple):
    """A game of a file. Its moves are played, and so checked, only by `sitting`."""

    number: int
    tags: dict[str, str]
    result: str
    sitting: Callable[[], Sitting]


class _Stuck(Exception):
    """How far a game got by one set of rules."""

    def __init__(self, steps: int, error: BadInput) -> None:
        self.steps, self.error = steps, error


def games_in_file(name: str) -> Iterator[Written]:
    return games_in(read_text(name, MOST_MEGABYTES), name)


def games_in(text: str, name: str) -> Iterator[Written]:
    """At least one, or an error. The name's ending only says which format to try first."""
    if A_RECORD.match(text) or name.lower().endswith(".json"):
        yield Written(1, {}, OPEN, partial(_recorded, text, name))
        return
    if A_POSITION.match(text.lstrip()):
        lines = filter(None, map(str.strip, text.split("\n")))
        found: Iterator[Sheet] = (Sheet(number, {"fen": line}) for number, line in enumerate(lines, start=1))
    else:
        found = sheets(text)
    sheet = None
    for sheet in found:
        yield Written(sheet.number, sheet.tags, sheet.result, partial(_played, sheet, name.lower().endswith(f".{PDN}")))
    if sheet is None:
        raise BadInput("notation.no_game", file=name)


def _recorded(text: str, name: str) -> Sitting:
    try:
        record = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput("notation.not_json", file=name, line=str(error.lineno)) from None
    except (ValueError, RecursionError):
        raise BadInput("error.not_a_record") from None
    match = from_record(record)
    count = match.setup.players
    return Sitting(match, players_from(record["seats"], count) if "seats" in record else [Player()] * count)


def _played(sheet: Sheet, draughts_first: bool) -> Sitting:
    """Where no tag names the game, the first rules that allow all its moves are taken."""
    moves, failures = sheet.moves(), []
    try:
        if sheet.fault:
            raise BadInput(sheet.fault.key)
        named = named_by(sheet.tags)
    except BadInput as error:
        raise BadInput("notation.in_game", number=str(sheet.number), reason=error.message) from None
    for dialect in [named] if named else _likely(sheet, moves, draughts_first):
        try:
            match = _replayed(sheet, moves, dialect)
        except _Stuck as stuck:
            failures.append(stuck)
            continue
        names = [sheet.tags.get(colour, "") for colour in ("white", "black")][:: -1 if white_seat(match) else 1]
        return Sitting(match, [Player.of_kind(HUMAN, "" if name in UNKNOWN_NAMES else name) for name in names])
    raise max(failures, key=lambda stuck: stuck.steps).error


def _likely(sheet: Sheet, moves: list[str], draughts_first: bool) -> list[Dialect]:
    position = sheet.tags.get("fen", "")
    if "/" in position:
        return [CHESS]
    if NUMBERED.match(position) or (moves and moves[0][0] != "0" and NUMBERED.match(moves[0])):
        return sorted(DRAUGHTS, key=lambda dialect: not dialect.writes_numbers)
    if ":" in position:
        return list(DRAUGHTS)
    return [*DRAUGHTS, CHESS] if draughts_first else [CHESS, *DRAUGHTS]


def _replayed(sheet: Sheet, moves: list[str], dialect: Dialect) -> LiveMatch:
    game, position = dialect.game, sheet.tags.get("fen")
    try:
        setup = game.setup(2, dialect.options, dialect.position(position) if position else None)
        match = LiveMatch(game, setup, RecordedChance(new_seed()))
    except BadInput as error:
        raise _Stuck(-1, BadInput("notation.in_game", number=str(sheet.number), reason=error.message)) from None
    if dialect.format == PDN and moves[-1:] == ["0-0"]:
        moves = moves[:-1]  # both sides forfeit
    for text in moves:
        _waive_draw(match)
        try:
            if dialect.format == PGN:
                match.play(match.action_for(text[:LONGEST_SHOWN]))
            else:
                match.play(draughts_move(match, text[:LONGEST_SHOWN] if len(text) > 200 else text, dialect.numbering))
        except RefusedMove as error:
            *_, (number, seat) = move_numbers(match, sheet.first_number or first_number(match))
            move = f"{number_text(number, seat)} {text[:LONGEST_SHOWN]}"
            refusal = BadInput("notation.move", number=str(sheet.number), move=move, reason=error.message)
            raise _Stuck(len(match.steps), refusal) from None
    if sheet.result != OPEN:
        loser = {FIRST_WINS: 1, SECOND_WINS: 0}.get(sheet.result)
        if loser is not None:
            _waive_draw(match)
        if match.to_move is not None:
            match.ending = Ending(Way.REPORTED, loser)
    return match


def _waive_draw(match: LiveMatch) -> None:
    """Our rules end a game at a repetition or after many quiet moves. At a tournament somebody has to claim that."""
    outcome = None if match.state.actions() else match.state.outcome()
    if outcome and not outcome.winners and (going_on := match.state.without_draw()):
        match.state, match.has_past = going_on, False
