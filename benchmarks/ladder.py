"""Each level of bot against the one below, over the whole catalogue. An interrupted run goes on where it stopped.

python benchmarks/ladder.py                                 every game that has not had its budget yet
python benchmarks/ladder.py --family mill --jobs 1          one family, in one process
python benchmarks/ladder.py --game dama --budget 60         more matches, on top of those stored
python benchmarks/ladder.py --game dama --redo              afresh, as after a change to its bot
python benchmarks/ladder.py --game dama --redo --budget 600 --seconds 1       with the table's thinking time
python benchmarks/ladder.py --game maroko --redo --step hard-medium --rounds 4000     a number fixed beforehand
python benchmarks/ladder.py --game divna-dama --redo --menu                   two legs, as the menu starts it
python benchmarks/ladder.py --render                        write docs/strength.csv, and play nothing

Results go to ladder_results/<family>.json. Where a step cannot be climbed, say why in ladder_results/<family>.toml:

    slepa-krava = "Every choice is a blind guess."
"""

import argparse
from concurrent.futures import ProcessPoolExecutor, as_completed
from multiprocessing import get_context

import ladder_store
from ladder_climb import Course, climb
from ladder_figures import STEPS
from ladder_table import summary, write_table

from bonaparte_tui.engine.catalogue import FAMILIES, games

BUDGET = 60.0


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    ids = [game.id for game in games()]
    parser.add_argument("--family", action="extend", nargs="+", default=[], choices=FAMILIES, metavar="FAMILY")
    parser.add_argument("--game", action="extend", nargs="+", default=[], choices=ids, metavar="ID")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--budget", type=float, default=BUDGET, help="processor seconds a game (default: %(default)s)")
    parser.add_argument("--seconds", type=float, help="hard's time for a move in a game begun afresh (default: fitted)")
    parser.add_argument("--step", choices=STEPS, help="spend the budget on this step alone, and redo no other")
    parser.add_argument("--rounds", type=int, help="play --step for so many seeds, whatever they cost and show")
    parser.add_argument(
        "--menu", action="store_true", help="play steps begun afresh by the options that the menu starts"
    )
    parser.add_argument("--redo", action="store_true", help="drop the stored results of the chosen games")
    parser.add_argument("--render", action="store_true", help="write docs/strength.csv from the stored results")
    arguments = parser.parse_args()
    if arguments.rounds and not arguments.step:
        parser.error("--rounds needs --step")
    return arguments


def main() -> None:
    arguments = parse()
    if arguments.render:
        print(write_table())
        return
    everything = not arguments.family and not arguments.game
    chosen = [game for game in games() if everything or game.family in arguments.family or game.id in arguments.game]
    if arguments.redo:
        for game in chosen:  # all at once, so that a run without --redo finishes an interrupted one
            kept = ladder_store.load(game) if arguments.step else None
            if kept and kept.players > 1:
                kept.steps.pop(arguments.step, None)
            ladder_store.save(game, kept if kept and kept.players > 1 else None)
    course = Course(arguments.budget, arguments.seconds, arguments.step, arguments.rounds, arguments.menu)
    # A process for each game: the tables that others left behind would make its garbage collections long.
    pool = ProcessPoolExecutor(arguments.jobs, get_context("spawn"), max_tasks_per_child=1)
    try:
        jobs = {pool.submit(climb, game.id, ladder_store.load(game), course): game for game in chosen}
        failed = []
        for job in as_completed(jobs):
            game = jobs[job]
            if error := job.exception():
                failed.append(game.id)
                print(f"{game.id}: failed with {error!r}{error.__cause__ or ''}", flush=True)
            else:
                ladder_store.save(game, job.result())
                print(summary(game, job.result()), flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    if failed:
        raise SystemExit(f"Failed: {' '.join(failed)}")


if __name__ == "__main__":
    main()
