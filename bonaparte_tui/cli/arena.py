"""`bonaparte arena`: bots against each other."""

from argparse import Namespace
from dataclasses import asdict

from bonaparte_tui.cli.choices import game_and_setup, seat_kinds
from bonaparte_tui.cli.invocation import Invocation
from bonaparte_tui.cli.output import print_json, print_table
from bonaparte_tui.engine.match import new_seed
from bonaparte_tui.engine.player import Level
from bonaparte_tui.search.arena import arena


def run(arguments: Namespace, call: Invocation) -> None:
    levels = [Level.named(kind) for kind in seat_kinds(arguments)]
    game, setup = game_and_setup(arguments, len(levels))
    seed = new_seed() if arguments.seed is None else arguments.seed
    tally = arena(game, setup, levels, arguments.games, seed, arguments.seconds)
    if arguments.json:
        print_json(asdict(tally))
        return
    rows = [*zip(levels, tally.wins, strict=True), (call.words("cli.draws"), tally.draws)]
    print_table([(label, f"{count}/{tally.games}") for label, count in rows])
