"""`bonaparte learn`: a game's lesson, and then a match against the easy bot."""

from argparse import Namespace

from bonaparte_tui.cli.arcade import is_plain, open_arcade
from bonaparte_tui.cli.invocation import Invocation
from bonaparte_tui.cli.plain import PlainTable
from bonaparte_tui.cli.plain_lesson import PlainLesson
from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.play.lesson import closing_match
from bonaparte_tui.ui.wishes import Learn


def run(arguments: Namespace, call: Invocation) -> None:
    game = find_game(arguments.game)
    if not is_plain(arguments.plain):
        open_arcade(call, Learn(game))
    elif PlainLesson(call, game).run():
        PlainTable(call, closing_match(game), is_saved=False).run()
