"""`bonaparte play`: straight to a table."""

import sys
from argparse import Namespace

from bonaparte_tui.cli.arcade import is_plain, open_arcade
from bonaparte_tui.cli.choices import game_and_setup, seat_kinds
from bonaparte_tui.cli.invocation import Invocation
from bonaparte_tui.cli.plain import PlainTable
from bonaparte_tui.engine.player import Player
from bonaparte_tui.play.starting import new_match
from bonaparte_tui.storage.learning import is_new_to
from bonaparte_tui.storage.matched import match_bots_to_people
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.storage.setups import usual_table


def run(arguments: Namespace, call: Invocation) -> None:
    players = [] if arguments.seats is None else [Player.of_kind(kind) for kind in seat_kinds(arguments)]
    game, setup = game_and_setup(arguments, len(players) or None)
    stored = new_match(game, setup, players or usual_table(call.store, setup.players), arguments.seed)
    open_table(call, stored, plain=arguments.plain)


def open_table(call: Invocation, stored: StoredMatch, *, plain: bool) -> None:
    if is_plain(plain):
        match_bots_to_people(call.store, stored)
        if stored.id is None and sys.stdout.isatty() and is_new_to(call.store, stored.match.game.id):
            print(call.words("coach.lesson.offer_plain", game=stored.match.game.id))
        PlainTable(call, stored).run()
    else:
        open_arcade(call, stored)
