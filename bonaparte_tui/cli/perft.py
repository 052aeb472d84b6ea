"""`bonaparte perft`: count the ways to play some turns."""

from argparse import Namespace

from bonaparte_tui.cli.arguments import game_and_setup
from bonaparte_tui.engine.perft import perft
from bonaparte_tui.text.words import Words


def run(arguments: Namespace, words: Words) -> None:
    print(perft(*game_and_setup(arguments), arguments.depth))
