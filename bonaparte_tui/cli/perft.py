"""`bonaparte perft`: count the ways to play some turns."""

from argparse import Namespace

from bonaparte_tui.cli.choices import game_and_setup
from bonaparte_tui.cli.invocation import Invocation
from bonaparte_tui.engine.perft import perft


def run(arguments: Namespace, call: Invocation) -> None:
    print(perft(*game_and_setup(arguments), arguments.depth))
