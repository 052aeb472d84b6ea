"""`bonaparte play`: straight to a table."""

from argparse import Namespace

from bonaparte_tui.cli.arcade import open_table
from bonaparte_tui.cli.arguments import game_and_setup, seat_kinds
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.match import LiveMatch, new_seed
from bonaparte_tui.engine.player import Player
from bonaparte_tui.storage.setups import usual_table
from bonaparte_tui.storage.store import Sitting
from bonaparte_tui.text.words import Words


def run(arguments: Namespace, words: Words) -> None:
    players = [] if arguments.seats is None else [Player.of_kind(kind) for kind in seat_kinds(arguments)]
    game, setup = game_and_setup(arguments, len(players) or None)
    match = LiveMatch(game, setup, RecordedChance(new_seed() if arguments.seed is None else arguments.seed))
    sitting = Sitting(match, players or usual_table(arguments.store, setup.players))
    open_table(arguments.store, words, sitting, plain=arguments.plain)
