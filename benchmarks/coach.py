"""Whether the coach's grades are right.

apt-get install stockfish gnubg
python benchmarks/coach.py chess --games 12         against Stockfish, on games between weak bots
python benchmarks/coach.py backgammon --games 12    against GNU Backgammon at 2 plies, likewise
python benchmarks/coach.py solved                   no move that keeps the exact result is faulted
python benchmarks/coach.py itself [GAME...]         the faults that it finds in hard's matches and in random's; renews
                                                    docs/coach.csv. --seconds 0.025 takes 8 minutes for all games
python benchmarks/coach.py results GAME...          whether the values are on the scale of the results

dice_optimum.py compares its values with the exact ones of the dice games. Times are processor time.
"""

import argparse
import random
import time
from collections import Counter
from math import exp

import chess
import chess.engine
import coach_scales
from backgammon_strength import judged
from coach_levels import measure
from intervals import share
from solved import GAMES as SOLVED

from bonaparte_tui.coach.grades import Grade, grade_of, judge
from bonaparte_tui.engine.catalogue import find_game, games
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.match import LiveMatch, Step
from bonaparte_tui.engine.player import Level
from bonaparte_tui.search.analysis import after
from bonaparte_tui.search.levels import decide
from bonaparte_tui.search.thinking import Thinking

STOCKFISH_NODES = 150_000
LONGEST_GAME = 80  # steps; between weak players what follows is mostly decided


def thinking(seconds: float, seed: int) -> Thinking:
    return Thinking(Level.HARD, random.Random(seed), seconds, clock=time.process_time)


def weak_match(
    game: Game, seed: int, steps: int, options: dict[str, str] | None = None, weak: Level = Level.EASY
) -> list[Step]:
    """Weak bots; in chess one of them is medium, so that some games stay level for a while."""
    match, rng = LiveMatch(game, game.setup(options=options), RecordedChance(seed)), random.Random(seed)
    while match.to_move is not None and len(match.steps) < steps:
        level = Level.MEDIUM if game.id == "sachy" and rng.random() < 0.5 else weak
        match.play(decide(game, match.state, Thinking(level, rng, effort=300)))
    return match.steps


def report(pairs: list[tuple[Grade, Grade]]) -> None:
    """Each pair is our grade and the judge's."""
    found = [ours.is_grave for ours, theirs in pairs if theirs is Grade.BLUNDER]
    upheld = [theirs.is_fault for ours, theirs in pairs if ours is Grade.BLUNDER]
    print(f"{len(pairs)} decisions")
    for name, cases in {
        "Its blunders that we call a mistake or a blunder": found,
        "Our blunders that it faults": upheld,
        "Our mistakes and blunders": [ours.is_grave for ours, _ in pairs],
        "Its mistakes and blunders": [theirs.is_grave for _, theirs in pairs],
    }.items():
        print(f"{name}: {share(sum(cases), len(cases)).percent() if cases else 'none'}")


def against_stockfish(arguments: argparse.Namespace) -> None:
    game, pairs = find_game("sachy"), []

    def chances(board: chess.Board, moves: list[chess.Move] | None = None) -> float:
        score = stockfish.analyse(board, chess.engine.Limit(nodes=STOCKFISH_NODES), root_moves=moves)["score"]
        return 1 / (1 + exp(-0.00368208 * score.pov(board.turn).score(mate_score=10_000)))  # lichess's curve

    with chess.engine.SimpleEngine.popen_uci("/usr/games/stockfish") as stockfish:
        for seed in range(arguments.seed, arguments.seed + arguments.games):
            board = chess.Board()
            for step in weak_match(game, seed, LONGEST_GAME):
                move = chess.Move.from_uci(step.text)
                if len(step.before.actions()) > 1:
                    ours = judge(game, step.before, step.action, thinking(arguments.seconds, seed)).grade
                    pairs.append((ours, grade_of(chances(board) - chances(board, [move]))))
                board.push(move)
    report(pairs)


def against_gnubg(arguments: argparse.Namespace) -> None:
    """A play of several dice has the worst grade of its steps. A point of equity is half of a result."""
    game, turns, grades = find_game("backgammon"), [], []
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        play: list[Step] = []
        for step in weak_match(game, seed, 10_000, {"rules": "standard"}, arguments.level):
            if step.before.dice:
                play.append(step)
            elif play:
                start, end = play[0].before, step.before
                if len(ends := list(start.rules.plays(start.board, start.dice))) > 1:
                    turns.append(((end.sides[start.roller], end.sides[1 - start.roller]), ends))
                    ours = (judge(game, each.before, each.action, thinking(arguments.seconds, seed)) for each in play)
                    grades.append(grade_of(max(judgement.played.loss for judgement in ours)))
                play = []
    report([(ours, grade_of(loss / 2)) for ours, loss in zip(grades, judged(turns, "/usr/games/gnubg"), strict=True)])


def against_tables(arguments: argparse.Namespace) -> None:
    for game_id, solution in SOLVED.items():
        game, counts = find_game(game_id), Counter[bool]()
        for seed in range(arguments.seed, arguments.seed + arguments.games):
            for step in weak_match(game, seed, LONGEST_GAME)[2:]:
                state = step.before
                values = {action: solution.value(after(state, action), step.seat) for action in state.actions()}
                for action in (action for action in values if values[action] == max(values.values())):
                    counts[judge(game, state, action, thinking(arguments.seconds, seed)).grade.is_fault] += 1
        print(f"{game_id}: {counts[True]} of {counts.total()} best moves faulted")


def against_itself(arguments: argparse.Namespace) -> None:
    measure(map(find_game, arguments.game) if arguments.game else games(), arguments.seconds, arguments.seed)


def against_results(arguments: argparse.Namespace) -> None:
    for game in map(find_game, arguments.game):
        coach_scales.report(game, arguments.budget, arguments.effort, arguments.seed, is_whole=arguments.whole)


def main() -> None:
    judges = {
        "chess": against_stockfish,
        "backgammon": against_gnubg,
        "solved": against_tables,
        "itself": against_itself,
        "results": against_results,
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("judge", choices=judges)
    parser.add_argument("game", nargs="*")
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--seconds", type=float, default=0.3)
    parser.add_argument("--budget", type=float, default=20, help="seconds for each game, for `results`")
    parser.add_argument("--effort", type=int, default=150, help="positions a move, for `results`")
    parser.add_argument("--whole", action="store_true", help="matches in place of single deals, for `results`")
    parser.add_argument("--level", type=Level, default=Level.EASY, help="of the players, for `backgammon`")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    judges[arguments.judge](arguments)


if __name__ == "__main__":
    main()
