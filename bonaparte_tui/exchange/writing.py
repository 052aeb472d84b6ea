"""A match as the text of a file."""

import json
import textwrap
from datetime import date

from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.engine.record import to_record
from bonaparte_tui.engine.scene import Colour
from bonaparte_tui.exchange.dialects import CHESS, Dialect, dialect_of, formats_of, rule_set_tag
from bonaparte_tui.exchange.draughts_moves import after, move_text
from bonaparte_tui.exchange.formats import FEN, JSON, PDN
from bonaparte_tui.exchange.numbers import first_number, move_numbers, number_text
from bonaparte_tui.exchange.sheets import OPEN, OUR_EVENT
from bonaparte_tui.storage.rows import StoredMatch, seats_data
from bonaparte_tui.text.words import Words

LINE_LENGTH = 79


def written(stored: StoredMatch, file_format: str, language: str) -> str:
    """The language is that of the names of seats without one."""
    match = stored.match
    dialect, formats = dialect_of(match.game, match.setup), formats_of(match.game, match.setup)
    if file_format not in formats:
        raise BadInput("notation.no_format", game=match.game.id, format=file_format, choices=tuple(formats))
    if dialect is None or file_format == JSON:
        if dialect and not match.has_past:
            raise BadInput("notation.no_record", format=dialect.format.upper())
        return json.dumps(to_record(match) | {"seats": seats_data(stored.players)}, indent=2) + "\n"
    if file_format == FEN:
        return _as_published(match.state.position(), dialect) + "\n"
    tags = _tags(stored, dialect, Words(language, stored.players))
    head = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    words = [*_moves(match, dialect), OPEN if file_format == PDN else tags["Result"]]
    lines = textwrap.fill(" ".join(words), LINE_LENGTH, break_long_words=False, break_on_hyphens=False)
    return f"{head}\n{lines}\n\n".replace("\N{NO-BREAK SPACE}", " ")


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


def _as_published(text: str, dialect: Dialect) -> str:
    return dialect.written(text, numbered=dialect.writes_numbers)


def white_seat(match: LiveMatch) -> int:
    return int(match.state.scene(None).standings[0].colour is Colour.BLACK)


def _tags(stored: StoredMatch, dialect: Dialect, words: Words) -> dict[str, str]:
    match, white = stored.match, white_seat(stored.match)
    outcome = match.outcome()
    tags = {
        "Event": OUR_EVENT,
        "Site": "?",
        "Date": f"{date.fromtimestamp(stored.started):%Y.%m.%d}" if stored.started else "????.??.??",
        "Round": "-",
        "White": words.name(white),
        "Black": words.name(1 - white),
        "Result": dialect.results[outcome.winners[0] if outcome.winners else 2] if outcome else OPEN,
    }
    if dialect.label not in ("", CHESS.label):
        tags["GameType" if dialect.format == PDN else "Variant"] = dialect.label
    if dialect.format == PDN:
        tags["RuleSet"] = rule_set_tag(dialect)
        del tags["Round"]  # PDN leaves out a tag that has no value
    if match.setup.position is not None:
        tags |= {"SetUp": "1", "FEN": _as_published(match.after(0).state.position(), dialect)}
    return tags


def _moves(match: LiveMatch, dialect: Dialect) -> list[str]:
    words, previous = [], None
    following = [*(step.before for step in match.steps[1:]), match.state]
    for step, (number, seat), state in zip(
        match.steps, move_numbers(match, first_number(match)), following, strict=False
    ):
        if dialect.format == PDN:
            text = _as_published(move_text(step.before, step.action), dialect)
        else:
            text = step.before.published(step.action)
        words.append(text if number == previous else f"{number_text(number, seat)}\N{NO-BREAK SPACE}{text}")
        previous = number
        if dialect.format == PDN and not match.has_past and after(step.before, step.action).key() != state.key():
            words.append(f'/FEN\N{NO-BREAK SPACE}"{_as_published(state.position(), dialect)}"/')
            previous = None
    return words
