"""`bonaparte replay`: watch the games of a file, read them from start to end, or check them."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from bonaparte_tui.cli.arcade import has_screen, open_arcade
from bonaparte_tui.cli.invocation import Invocation
from bonaparte_tui.cli.output import complain
from bonaparte_tui.engine.message import BadInput, WrongUse
from bonaparte_tui.exchange.reading import Reading, Undecided, Written, called, games_in_file
from bonaparte_tui.play.replay import last_table
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.text.labels import game_name, standing_text
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.wishes import Browse


def run(arguments: Namespace, call: Invocation) -> None:
    words = call.words
    games = games_in_file(arguments.file, arguments.game, arguments.encoding)
    if arguments.number:
        games = iter([numbered(games, arguments.number)])
    first_two = list(islice(games, 2))
    games, several = chain(first_two, games), len(first_two) > 1
    if not (arguments.check or arguments.plain) and arguments.file != "-" and has_screen():
        listed = list(games)
        if not several:
            with suppress(Undecided):  # the screen asks
                listed[0].read()  # a fault is told before the screen opens
        open_arcade(call, Browse(arguments.file, listed))
        return
    moves, doubt = [], None
    for game, reading in _readings(games, words):
        moves.append(len(reading.stored.match.steps))
        doubt = doubt or reading.choices
        if not arguments.check:
            story = _story(reading.stored, words.language)
            print(f"{words('cli.game_number', number=str(game.number))}\n{story}\n" if several else story)
    if arguments.check and several:
        print(words("cli.records_sound", games=len(moves), count=sum(moves)))
    elif arguments.check:
        print(_verdict(reading.stored, words.language))
    if doubt:
        print(words("notation.alike", choices=tuple(map(called, doubt))))


def _readings(games: Iterator[Written], words: Words) -> Iterator[tuple[Written, Reading]]:
    """Every game that can be shown. Each fault is told, the last by raising it once all are through."""
    fault: BadInput | None
    last, has_asked = None, False
    for game in games:
        try:
            reading = game.read()
        except WrongUse:
            raise
        except Undecided as question:
            fault, has_asked = None if has_asked else question, True
        except BadInput as error:
            fault = error
        else:
            yield game, reading
            fault = reading.fault
        if fault and last:
            complain(last.message, words)
        last = fault or last
    if last:
        raise last


def numbered(games: Iterator[Written], number: int) -> Written:
    for game in games:
        if game.number == number:
            return game
    raise BadInput("notation.no_such_game", number=str(number), last=str(game.number))


def _verdict(stored: StoredMatch, language: str) -> str:
    view, words = last_table(stored), Words(language, stored.players)
    outcome = view.outcome()
    standing = standing_text(None if outcome else view.mover, outcome.winners if outcome else (), words)
    return words("cli.record_sound", game=game_name(view.game, words), count=view.steps, standing=standing)


def _story(stored: StoredMatch, language: str) -> str:
    view, words = last_table(stored), Words(language, stored.players)
    return "\n".join([*map(words.of, view.log()), view.text(words)])
