"""The matches in a file, whichever of the formats it is in."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bonaparte_tui.engine.message import BadInput, Message
from bonaparte_tui.engine.player import HUMAN, Player
from bonaparte_tui.engine.record import from_record
from bonaparte_tui.exchange.dialects import BRAZILIAN, CHESS, DRAUGHTS, Dialect
from bonaparte_tui.exchange.evidence import customary, likeliest, speaks_for_itself, trials
from bonaparte_tui.exchange.formats import PDN
from bonaparte_tui.exchange.naming import check_name, dialects_called, named_by
from bonaparte_tui.exchange.replaying import Replayed, Stuck
from bonaparte_tui.exchange.sheets import Sheet, sheets
from bonaparte_tui.exchange.writing import white_seat
from bonaparte_tui.storage.decoding import ENCODINGS, read_text
from bonaparte_tui.storage.rows import StoredMatch, players_from

MOST_MEGABYTES = 256  # some 300,000 games; a week of all the world's tournament chess is under 10
# PGN may open with a comment in braces too, but not with one that starts with a quoted name and a colon.
A_RECORD = re.compile(r'\s*(?:\{\s*(?:"\w*"\s*:|\}\s*\Z)|\[\s*[\[{])')
A_POSITION = re.compile(r"\s*(?:(?:[pnbrqkPNBRQK1-8]{1,8}/){7}|[WB?]:[WB]|[a-h]\d,[a-h]\d,)")
UNKNOWN_NAMES = ("?", "-", "NN", "N.N.")


def called(dialect: Dialect) -> str:
    """What `--game` takes for it."""
    return "brazilian" if dialect == BRAZILIAN else dialect.game_id


class Undecided(BadInput):
    """Several games would do, and they would show different things."""

    def __init__(self, choices: Sequence[Dialect]) -> None:
        super().__init__("notation.undecided", choices=tuple(map(called, choices)))
        self.choices = choices


class Reading(NamedTuple):
    """`choices` are the games that the file leaves open, if it does. They all show the same, and the first is taken.

    With a `fault`, the match has the moves before it.
    """

    stored: StoredMatch
    choices: Sequence[Dialect] = ()
    fault: BadInput | None = None


class GameFile:
    """`game` is what a person says that it holds, which counts where the file itself does not say."""

    def __init__(self, text: str, name: str, game: str | None) -> None:
        self.text, self.name, self.game = text, name, game
        self.is_record = bool(A_RECORD.match(text)) or name.lower().endswith(".json")
        self._likeliest: dict[bool, list[Dialect]] = {}  # by whether the squares are numbered

    def sheets(self) -> Iterator[Sheet]:
        if self.is_record:
            return iter([Sheet(1)])
        if A_POSITION.match(self.text):
            lines = filter(None, map(str.strip, self.text.split("\n")))
            return (Sheet(number, {"fen": line}) for number, line in enumerate(lines, start=1))
        return sheets(self.text)

    def settle(self, sheet: Sheet, dialect: Dialect) -> None:
        """A person's answer for one game holds for the others like it."""
        self._likeliest[sheet.is_numbered] = [dialect]

    def read(self, sheet: Sheet) -> Reading:
        if self.is_record:
            return Reading(_recorded(self.text, self.name))
        first, *others = found = self._replayed(sheet)
        choices = [each.dialect for each in found] if others else []
        if any(_shown(other) != _shown(first) for other in others):
            raise Undecided(choices)
        names = [sheet.tags.get(colour, "") for colour in ("white", "black")][:: -1 if white_seat(first.match) else 1]
        players = [Player.of_kind(HUMAN, "" if name in UNKNOWN_NAMES else name) for name in names]
        return Reading(StoredMatch(first.match, players), choices, first.fault)

    def _replayed(self, sheet: Sheet) -> list[Replayed]:
        if sheet.fault:
            raise _in_game(sheet, sheet.fault)
        try:
            named = named_by(sheet)
        except BadInput as error:
            raise _in_game(sheet, error.message) from None
        if not named and self.game:
            named = dialects_called(self.game, sheet)
        if not named and sheet.is_draughts:
            return self._guessed(sheet)
        allowing, refusing = trials(sheet, named or [CHESS])
        has_begun = allowing[0].match.steps if allowing else refusing[0][1].steps
        if not (named or has_begun or sheet.tags.get("fen")) and self.name.lower().endswith(f".{PDN}"):
            return self._guessed(sheet)
        if not allowing:
            raise _furthest(refusing)[1]
        return allowing[:1]

    def _guessed(self, sheet: Sheet) -> list[Replayed]:
        numbered = sheet.is_numbered
        if numbered not in self._likeliest:
            self._likeliest[numbered] = likeliest(self.sheets(), numbered=numbered)
        likely = sorted(self._likeliest[numbered], key=lambda dialect: dialect.writes_numbers != numbered)
        allowing, refusing = trials(sheet, likely)
        if not allowing and speaks_for_itself(sheet):
            allowing, others = trials(sheet, (dialect for dialect in DRAUGHTS if dialect not in likely))
            refusing += others
        if not allowing:
            dialect, stuck = _furthest(refusing)
            raise BadInput("notation.as_guessed", fault=stuck.message, game=called(dialect))
        return customary(allowing, numbered=numbered)


class Written(NamedTuple):
    """A game of a file. Its moves are played, and so checked, only by `read`."""

    file: GameFile
    sheet: Sheet

    @property
    def number(self) -> int:
        return self.sheet.number

    @property
    def tags(self) -> dict[str, str]:
        return self.sheet.tags

    @property
    def result(self) -> str:
        return self.sheet.result

    def read(self) -> Reading:
        return self.file.read(self.sheet)

    def stored(self) -> StoredMatch:
        """The whole game, or its fault."""
        reading = self.read()
        if reading.fault:
            raise reading.fault
        return reading.stored


def games_in_file(name: str, game: str | None = None, encoding: str | None = None) -> Iterator[Written]:
    if game:
        check_name(game)
    return games_in(read_text(name, MOST_MEGABYTES, [encoding] if encoding else ENCODINGS), name, game)


def games_in(text: str, name: str, game: str | None = None) -> Iterator[Written]:
    """At least one, or an error."""
    file, sheet = GameFile(text, name, game), None
    for sheet in file.sheets():
        yield Written(file, sheet)
    if sheet is None:
        raise BadInput("notation.no_game", file=name)


def _in_game(sheet: Sheet, reason: Message) -> BadInput:
    return BadInput("notation.in_game", number=str(sheet.number), reason=reason)


def _furthest(refusing: Sequence[tuple[Dialect, Stuck]]) -> tuple[Dialect, Stuck]:
    return max(refusing, key=lambda refusal: refusal[1].steps)


def _shown(found: Replayed) -> object:
    match, outcome = found.match, found.match.outcome()
    size = found.dialect.numbering and found.dialect.numbering.size
    return size, match.state.position(), match.to_move, outcome and outcome.winners


def _recorded(text: str, name: str) -> StoredMatch:
    try:
        record = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput("notation.not_json", file=name, line=str(error.lineno)) from None
    except (ValueError, RecursionError):
        raise BadInput("error.not_a_record") from None
    match = from_record(record)
    count = match.setup.players
    return StoredMatch(match, players_from(record["seats"], count) if "seats" in record else [Player()] * count)
