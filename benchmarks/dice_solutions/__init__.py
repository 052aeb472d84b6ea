"""Exact solutions of the dice games for two, by dynamic programming. They use the rules, and nothing of the bots.

A solution tells what each action of a state is worth to the mover under best play: the chance of winning, with a draw
as half. The Marathon and the Magic Trick are solved for the expected score instead.
"""

from collections.abc import Callable

from bonaparte_tui.engine.game import Game
from dice_solutions.common import Solution
from dice_solutions.marathon import MarathonAlone
from dice_solutions.races import AllOrNothing, OnesAndFives, Thousand
from dice_solutions.rounds import AddedRounds, UpOrDown, WonRounds
from dice_solutions.small import GameOfSixes, MagicTrick, ThousandWins, WholeTree


def _rethrowing(state):
    return state.hand, state.throws


SOLUTIONS: dict[str, Callable[[Game], Solution]] = {
    "oko": lambda game: WonRounds(game, lambda state: (sum(state.dice), len(state.dice))),
    "maroko": lambda game: WonRounds(game, _rethrowing),
    "trikrat-pas": lambda game: WonRounds(game, _rethrowing),
    "general": lambda game: AddedRounds(game, lambda state: (state.digits, state.dice)),
    "vabank": lambda game: AddedRounds(
        game, lambda state: state.dice and (state.values()[-1], state.unused(), state.is_choosing and state.dice[-1])
    ),
    "atlanta": lambda game: AddedRounds(game, _rethrowing),
    "atlanta-nahoru-dolu": lambda game: UpOrDown(game, _rethrowing),
    "kostkovy-poker": lambda game: AddedRounds(game, _rethrowing),
    "sestkova-hra": lambda game: GameOfSixes(),
    "tisic-vyhrava": lambda game: ThousandWins(),
    "hod-smrti": lambda game: WholeTree(lambda state: (state.to_move, state.left)),
    "mala-velka": lambda game: WholeTree(lambda state: (state.to_move, state.round, *state.scores)),
    "kouzlo": lambda game: MagicTrick(),
    "vsechno-nebo-nic": lambda game: AllOrNothing(),
    "jednicky-a-petky": lambda game: OnesAndFives(),
    "tisicovka": lambda game: Thousand(),
    "maraton": lambda game: MarathonAlone(),
}
