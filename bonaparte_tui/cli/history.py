"""`bonaparte history`: the stored matches, the latest first."""

from argparse import Namespace
from datetime import datetime

from bonaparte_tui.cli.output import print_json, print_table, print_troubles
from bonaparte_tui.storage.store import Store, Summary, seats_data
from bonaparte_tui.text.labels import winners_text
from bonaparte_tui.text.words import Words


def run(arguments: Namespace, words: Words) -> None:
    store = Store()
    summaries = store.summaries()
    print_troubles(store, words)
    if arguments.json:
        print_json([_data(summary) for summary in summaries])
    elif summaries:
        print_table([_row(summary, Words(words.language, summary.players)) for summary in summaries])
    else:
        print(words("cli.no_history"))


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds).astimezone()


def _data(summary: Summary) -> dict[str, object]:
    return {
        "id": summary.id,
        "game": summary.game,
        "moves": summary.moves,
        "finished": summary.to_move is None,
        "seats": seats_data(summary.players),
        "winners": summary.winners,
        "scores": summary.scores,
        "started": _moment(summary.started).isoformat(timespec="seconds"),
        "updated": _moment(summary.updated).isoformat(timespec="seconds"),
    }


def _row(summary: Summary, words: Words) -> list[str]:
    if summary.to_move is None:
        standing = winners_text(summary.winners or (), len(summary.players), words)
    else:
        standing = words("common.to_move", seat=summary.to_move)
    moves = words("cli.moves", count=summary.moves)
    return [str(summary.id), f"{_moment(summary.updated):%Y-%m-%d %H:%M}", summary.game, moves, standing]
