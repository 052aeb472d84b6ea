"""`bonaparte replay`: check a record, or read its match from start to end."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.engine.record import from_record
from bonaparte_tui.storage.store import players_from
from bonaparte_tui.text.labels import game_name, result_text
from bonaparte_tui.text.plain import table_text
from bonaparte_tui.text.words import Words

MOST_MEGABYTES = 16  # the longest matches take about a tenth of one


def run(arguments: Namespace, words: Words) -> None:
    record = _read(arguments.file)
    match = from_record(record)
    if "seats" in record:
        words = Words(words.language, players_from(record["seats"], match.setup.players))
    if arguments.check:
        outcome = match.state.outcome()
        standing = result_text(outcome, words) if outcome else words("common.to_move", seat=match.state.to_move)
        print(words("cli.record_sound", game=game_name(match.game, words), count=len(match.steps), standing=standing))
        return
    for event in match.events():
        print(words.of(event.seen_by(None)))
    print(table_text(match, None, words))


def _read(name: str) -> Any:
    limit = MOST_MEGABYTES << 20
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput("cli.unreadable", file=name, cause=error.strerror or str(error)) from None
    if len(data) > limit:
        raise BadInput("cli.too_large", file=name, megabytes=MOST_MEGABYTES)
    try:
        return json.loads(data)  # from bytes it recognises UTF-8, UTF-16 and a byte-order mark
    except json.JSONDecodeError as error:
        raise BadInput("cli.not_json", file=name, line=error.lineno) from None
    except (ValueError, RecursionError):
        raise BadInput("error.not_a_record") from None
