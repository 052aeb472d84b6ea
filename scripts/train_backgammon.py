"""Train the backgammon networks from random weights, by self-play alone, and store them in the package.

    OPENBLAS_NUM_THREADS=1 python scripts/train_backgammon.py

The defaults made the weights that are shipped. A thousand games run side by side, each play chosen by the network as it
stands. After every few turns the network is fitted to their lambda-returns (temporal differences) with Adam. The
network for exact bearing off then goes on from the standard one, and that for falling doubles from the exact one as
stored. The same seed gives the same weights where numpy's matrix products round alike.
"""

import argparse
import time
from itertools import pairwise
from pathlib import Path

import numpy as np
from gradient_descent import Adam, gradients

from bonaparte_tui.games.backgammon.backgammon import BOXED, TOURNAMENT
from bonaparte_tui.games.backgammon.blazneni import MADNESS
from bonaparte_tui.games.backgammon.bots import bulk, network
from bonaparte_tui.games.backgammon.bots.bulk import Rows
from bonaparte_tui.games.backgammon.bots.network import Floats, Network
from bonaparte_tui.games.backgammon.common.rules import BAR, MEN, OFF, Rules, Side, side_of

SEED = 1805
HIDDEN = 160, 64
TABLES, TURNS = 1024, 16  # games side by side, and the turns of each between two fittings
BATCH, PASSES = 256, 2
RATE = 1.5e-3, 3e-5  # at the start and at the end
LAMBDA = 0.8, 0.3


def slopes(net: Network, rows: Rows, targets: Floats) -> list[Floats]:
    """Of the cross-entropy."""
    *fed, outputs = net.layers(rows)
    return gradients(fed, net.weights[::2], (outputs - targets) / len(rows))


def untrained(rng: np.random.Generator) -> Network:
    weights = []
    for inputs, outputs in pairwise((network.INPUTS, *HIDDEN, network.OUTPUTS)):
        weights += [rng.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]
    return Network([part.astype(np.float32) for part in weights])


def lambda_returns(prospects: list[Floats], won: list[np.ndarray], share: float) -> Floats:
    """For each turn but the last, a blend of the prospects that followed it in its game."""
    returns = [prospects[-1]]
    for turn in reversed(range(len(prospects) - 1)):
        later = network.for_other_side((1 - share) * prospects[turn + 1] + share * returns[-1])
        returns.append(np.where(won[turn][:, None], prospects[turn], later))
    return np.concatenate(returns[:0:-1])


def train(net: Network, rules: Rules, set_ups: list[Side], rounds: int, rng: np.random.Generator) -> None:
    starts = bulk.rows_of((side, side) for side in set_ups)[np.arange(TABLES) % len(set_ups)]
    rows, adam, worth, games = starts, Adam(net.weights), network.points_at_stake(rules), 0
    for number in range(rounds):
        boards, prospects, won = [], [], []
        for _ in range(TURNS):
            low, high = np.sort(rng.integers(1, 7, (2, TABLES)), axis=0)
            ends, guess = net.best_plays(rules, rows, high, low, worth)
            boards.append(ends)
            prospects.append(guess)
            won.append(ends[:, OFF] == MEN)
            rows = np.where(won[-1][:, None], starts, bulk.handed_over(ends))
        progress = number / rounds
        seen = np.concatenate(boards[:-1])
        targets = lambda_returns(prospects, won, LAMBDA[0] + (LAMBDA[1] - LAMBDA[0]) * progress)
        for _ in range(PASSES):
            for batch in rng.permutation(len(seen)).reshape(-1, BATCH):
                adam.step(slopes(net, seen[batch], targets[batch]), RATE[0] * (RATE[1] / RATE[0]) ** progress**2)
        games += int(np.sum(won))
        if (number + 1) % max(rounds // 10, 1) == 0:
            print(f"round {number + 1} of {rounds}: {games} games, {time.process_time():.0f} s", flush=True)


def store(net: Network, rules: Rules, folder: Path) -> None:
    np.savez_compressed(folder / network.weights_name(rules), *(part.astype(np.float16) for part in net.weights))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--rounds", type=int, nargs=2, default=(1200, 700), metavar=("STANDARD", "EXACT"))
    parser.add_argument("--falling-rounds", type=int, default=300)
    parser.add_argument("--into", type=Path, default=Path(network.__file__).parents[1] / "data")
    parser.add_argument("--only-falling", action="store_true", help="go on from the exact network in that folder")
    arguments = parser.parse_args()
    arguments.into.mkdir(parents=True, exist_ok=True)
    if not arguments.only_falling:
        rng = np.random.default_rng(arguments.seed)
        net = untrained(rng)
        # Lurch starts on the bar, and the network for Madness will start on the last point.
        exact_set_ups = [BOXED.set_up, BOXED.set_up, side_of({BAR: MEN}), MADNESS.set_up]
        courses = (TOURNAMENT, [TOURNAMENT.set_up]), (BOXED, exact_set_ups)
        for (rules, set_ups), rounds in zip(courses, arguments.rounds, strict=True):
            train(net, rules, set_ups, rounds, rng)
            store(net, rules, arguments.into)
    net = network.read_network(arguments.into / network.weights_name(BOXED))
    train(net, MADNESS, [MADNESS.set_up], arguments.falling_rounds, np.random.default_rng(arguments.seed))
    store(net, MADNESS, arguments.into)


if __name__ == "__main__":
    main()
