"""Teach Black's network for Eight against Sixteen, by temporal differences, against a White that moves at random.

Against a careful White every early try of Black's loses, which would teach it nothing.

OPENBLAS_NUM_THREADS=1 python scripts/train_uneven.py
"""

import random
from itertools import pairwise

import numpy as np
from gradient_descent import Adam, gradients

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.draughts.bots.uneven_network import WEIGHTS, Network, features, result, turns

SEED, MATCHES, REPORT_EVERY = 1, 16_000, 1000
HIDDEN = (96, 32)
TRACE, PATIENCE = 0.6, 0.997  # how much of a target is the later one's; what a win is worth a turn later
MEMORY, BATCH, BATCHES_A_MATCH = 60_000, 128, 2
FIRST_RATE, LAST_RATE = 2e-3, 2e-4


def play(network: Network, state, referee: Referee, rng: random.Random) -> tuple[np.ndarray, list[float], float]:
    """The positions after Black's turns, what each should have been valued at, and the result."""
    seen, guesses = [], []
    while not (outcome := state.outcome()):
        if state.side == 0:
            state = state.copy()
            state.apply(rng.choice(state.actions()), referee)
        else:
            options = [turn.after for turn in turns(state, referee)]
            guess, state = max(zip(network.chances(options), options, strict=True), key=lambda pair: pair[0])
            seen.append(state)
            guesses.append(guess)
    targets = [result(state, outcome)]
    for guess in reversed(guesses[1:]):
        targets.append(PATIENCE * (TRACE * targets[-1] + (1 - TRACE) * guess))
    return features(seen), targets[::-1], result(state, outcome)


def slopes(network: Network, inputs: np.ndarray, targets: np.ndarray) -> list[np.ndarray]:
    """Of the cross-entropy."""
    *fed, chances = network.activations(inputs)
    found = gradients(fed, [layer[:-1] for layer in network.layers], (chances - targets[:, None]) / len(inputs))
    return [np.vstack(pair) for pair in zip(found[::2], found[1::2], strict=True)]


def main() -> None:
    game, rng, numbers = find_game("osm-proti-sestnacti"), random.Random(SEED), np.random.default_rng(SEED)
    referee = Referee(LooseChance(rng))
    start = game.new_state(game.setup(), referee)
    sizes = (features([start]).shape[1], *HIDDEN, 1)
    network = Network([numbers.normal(0, n**-0.5, (n + 1, m)).astype(np.float32) for n, m in pairwise(sizes)])
    adam, stored, won = Adam(network.layers), 0, 0
    inputs, targets = np.zeros((MEMORY, sizes[0]), np.float32), np.zeros(MEMORY, np.float32)
    for number in range(1, MATCHES + 1):
        seen, values, ending = play(network, start, referee, rng)
        slots = np.arange(stored, stored + len(seen)) % MEMORY
        inputs[slots], targets[slots], stored, won = seen, values, stored + len(seen), won + (ending == 1)
        for _ in range(BATCHES_A_MATCH):
            batch = numbers.integers(min(stored, MEMORY), size=BATCH)
            rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * number / MATCHES
            adam.step(slopes(network, inputs[batch], targets[batch]), rate)
        if number % REPORT_EVERY == 0:
            print(f"{number} matches: Black won {won / REPORT_EVERY:.0%} of the last {REPORT_EVERY}", flush=True)
            np.savez_compressed(WEIGHTS, *(layer.astype(np.float16) for layer in network.layers))
            won = 0


if __name__ == "__main__":
    main()
