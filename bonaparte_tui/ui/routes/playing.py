"""The ways to a table: for a match, a lesson or practice."""

from collections.abc import Sequence
from functools import partial

from bonaparte_tui.play.lesson import Lesson, closing_match
from bonaparte_tui.play.practice import Exercise, Practice, exercises
from bonaparte_tui.play.starting import new_match, rematch, restart
from bonaparte_tui.storage.learning import Puzzle, close_puzzle, note_lesson
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.storage.setups import recall_setup
from bonaparte_tui.ui.context import ask_store
from bonaparte_tui.ui.pending import Pending
from bonaparte_tui.ui.routes import Routes
from bonaparte_tui.ui.table_keeper import TableKeeper
from bonaparte_tui.ui.wishes import Go, Learn, LessonDone, Start, Wish


def follow(routes: Routes, wish: Wish) -> None:
    app = routes.app
    table = routes.table = routes.table or TableKeeper(app, routes.new_hosting)
    match wish:
        case StoredMatch():
            table.sit_down(wish)
        case Start(game, players):
            routes.fetch(
                partial(recall_setup, game=game, count=players), lambda found: table.sit_down(new_match(game, *found))
            )
        case Learn(game):
            table.coach(Lesson(game, Pending(app), app.context.pacing))
        case LessonDone(game):
            ask_store(app, lambda store: note_lesson(store, game.id))
            table.sit_down(closing_match(game), is_saved=False)
        case Go.PRACTICE:
            routes.fetch(exercises, partial(_practise, table))
        case Go.REMATCH if table.controller:
            table.sit_down(rematch(table.controller.stored))
        case Go.RESTART if table.controller:
            stored = table.controller.stored
            if stored.keeps_secrets and stored.match.steps:
                # The second try shows what is to come in the first, which can be resumed.
                table.controller.count_hint()
            table.sit_down(restart(stored))


def _practise(table: TableKeeper, found: Sequence[Exercise]) -> None:
    def solved(puzzle: Puzzle) -> None:
        ask_store(app, lambda store: close_puzzle(store, puzzle))

    app = table.app
    if found:
        table.coach(Practice(found, Pending(app), app.context.pacing, solved))
    else:
        app.notify(app.context.words("coach.practice.nothing"))
