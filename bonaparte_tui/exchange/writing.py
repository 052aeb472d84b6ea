"""A match as the text of a file."""

import json
import textwrap
from datetime import date

from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.engine.record import to_record
from bonaparte_tui.engine.scene import Colour
from bonaparte_tui.exchange.dialects import CHESS, FEN, JSON, PDN, Dialect, dialect_of, formats_of, rule_set_tag
from bonaparte_tui.exchange.numbers import first_number, move_numbers, number_text
from bonaparte_tui.exchange.sheets import OPEN
from bonaparte_tui.storage.store import Sitting, seats_data
from bonaparte_tui.text.words import Words

LINE_LENGTH = 79


def written(sitting: Sitting, file_format: str, language: str) -> str:
    """The language is that of the names of seats without one."""
    match = sitting.match
    dialect, formats = dialect_of(match.game, match.setup), formats_of(match.game, match.setup)
    if file_format not in formats:
        raise BadInput("notation.no_format", game=match.game.id, format=file_format, choices=tuple(formats))
    if dialect is None or file_format == JSON:
        return json.dumps(to_record(match) | {"seats": seats_data(sitting.players)}, indent=2) + "\n"
    if file_format == FEN:
        return _as_published(match.state.position(), dialect) + "\n"
    tags = _tags(sitting, dialect, Words(language, sitting.players))
    head = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    lines = textwrap.fill(" ".join([*_moves(match, dialect), tags["Result"]]), LINE_LENGTH, break_on_hyphens=False)
    return f"{head}\n{lines}\n\n".replace("\N{NO-BREAK SPACE}", " ")


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


def _as_published(text: str, dialect: Dialect) -> str:
    return dialect.numbering.numbered(text) if dialect.numbering and dialect.writes_numbers else text


def white_seat(match: LiveMatch) -> int:
    return int(match.state.scene(None).standings[0].colour is Colour.BLACK)


def _tags(sitting: Sitting, dialect: Dialect, words: Words) -> dict[str, str]:
    match, white = sitting.match, white_seat(sitting.match)
    outcome = match.outcome()
    tags = {
        "Event": "Bonaparte",
        "Site": "?",
        "Date": f"{date.fromtimestamp(sitting.started):%Y.%m.%d}" if sitting.started else "????.??.??",
        "Round": "-",
        "White": words.name(white),
        "Black": words.name(1 - white),
        "Result": dialect.results[outcome.winners[0] if outcome.winners else 2] if outcome else OPEN,
    }
    if dialect.label not in ("", CHESS.label):
        tags["GameType" if dialect.format == PDN else "Variant"] = dialect.label
    if dialect.format == PDN:
        tags["RuleSet"] = rule_set_tag(dialect)
    if match.setup.position is not None:
        tags |= {"SetUp": "1", "FEN": _as_published(match.after(0).state.position(), dialect)}
    return tags


def _moves(match: LiveMatch, dialect: Dialect) -> list[str]:
    words, previous = [], None
    for step, (number, seat) in zip(match.steps, move_numbers(match, first_number(match)), strict=False):
        text = step.before.published(step.action)
        text = text if text.startswith("huff") else _as_published(text, dialect)
        words.append(text if number == previous else f"{number_text(number, seat)}\N{NO-BREAK SPACE}{text}")
        previous = number
    return words
