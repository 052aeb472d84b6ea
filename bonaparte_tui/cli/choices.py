"""The game, the options and the seats that a command's flags ask for."""

import argparse

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.exchange.dialects import own_position


def seat_kinds(arguments: argparse.Namespace) -> list[str]:
    return [kind.strip().lower() for kind in arguments.seats.split(",")]


def game_and_setup(arguments: argparse.Namespace, players: int | None = None) -> tuple[Game, Setup]:
    """An option without a value is a switch turned on."""
    game = find_game(arguments.game)
    pairs = (option.partition("=") for option in arguments.option)
    options = {name.strip().lower(): value if equals else True for name, equals, value in pairs}
    position = arguments.position and own_position(game, game.setup(players, options), arguments.position)
    return game, game.setup(players, options, position)
