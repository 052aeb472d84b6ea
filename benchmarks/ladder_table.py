"""The ladder's figures as docs/strength.csv, a row for each game."""

import csv
from collections import Counter
from pathlib import Path

import ladder_store
from intervals import share
from ladder_figures import STEPS, Figures, Step, Verdict

from bonaparte_tui.engine.catalogue import games
from bonaparte_tui.engine.game import Game

TABLE = Path(__file__).parent.parent / "docs" / "strength.csv"
COLUMNS = (
    "game",
    "family",
    "players",
    "single deals",
    *STEPS,
    "hard's ms",
    "solved alone",
    "levels on offer",
    "why not shown",
)
CLOSE = 0.6  # an interval that ends below this leaves room only for a small lead


def write_table() -> str:
    """Returns the totals, for docs/strength.md."""
    measured = [(game, figures) for game in games() if (figures := ladder_store.load(game)) and figures.is_whole]
    with TABLE.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([COLUMNS, *(_row(*pair) for pair in measured)])
    played = [figures for _, figures in measured if figures.steps]
    verdicts = {name: Counter(figures.steps[name].verdict().value for figures in played) for name in STEPS}
    return "\n".join([f"{len(played)} games played", *(f"{name}: {dict(verdicts[name])}" for name in STEPS)])


def summary(game: Game, figures: Figures) -> str:
    if not figures.steps:
        return f"{game.id}: no choices"
    steps = "; ".join(f"{name} {_cell(step)}" for name, step in figures.steps.items())
    return f"{game.id}: {steps}; {_deadlines(figures)} ms; {figures.cpu:.0f} s"


def _row(game: Game, figures: Figures) -> list[object]:
    levels = " ".join(game.levels)
    if not figures.steps:
        return [
            game.id,
            game.family,
            figures.players,
            *[""] * (len(COLUMNS) - 5),
            levels,
            "There is nothing to choose.",
        ]
    deals = figures.steps["hard-medium"].matches
    solved = "; ".join(f"{level} {share(won, deals).percent()}" for level, (won, _) in figures.solo.items())
    return [
        *(game.id, game.family, figures.players, "yes" if figures.by_deal else ""),
        *(_cell(figures.steps[name]) for name in STEPS),
        *(_deadlines(figures), solved, levels, ladder_store.reason(game) or _statistical_reason(figures)),
    ]


def _statistical_reason(figures: Figures) -> str:
    highs = [step.score().high for step in figures.steps.values() if step.verdict() is Verdict.OPEN]
    if not highs:
        return ""
    return "A lead, if there is one, is small." if max(highs) < CLOSE else "Too few matches to tell."


def _cell(step: Step) -> str:
    options = "".join(f" {name}={value}" for name, value in step.options.items())
    return f"{step.verdict().value} {step.score().percent()}{options}"


def _deadlines(figures: Figures) -> str:
    names = ["hard-medium"] if figures.players == 1 else ["hard-medium", "hard-random"]
    return ", ".join(f"{figures.steps[name].seconds * 1000:g}" for name in names)
