"""The ways to matches that have been played, here or in a file."""

from bonaparte_tui.ui.routes import Routes
from bonaparte_tui.ui.screens.collection import CollectionScreen
from bonaparte_tui.ui.screens.export import ExportDialog
from bonaparte_tui.ui.screens.history import HistoryScreen
from bonaparte_tui.ui.screens.open_file import OpenDialog, watch_written
from bonaparte_tui.ui.screens.replay import ReplayScreen
from bonaparte_tui.ui.screens.statistics import StatisticsScreen
from bonaparte_tui.ui.wishes import Browse, Go, Wish


def follow(routes: Routes, wish: Wish) -> None:
    app, controller = routes.app, routes.table and routes.table.controller
    match wish:
        case Go.HISTORY:
            routes.open_over_home(HistoryScreen)
        case Go.STATISTICS:
            routes.open_over_home(StatisticsScreen)
        case Go.FILES:
            app.push_screen(
                OpenDialog(app.context.words), lambda answer: routes.follow(Browse(*answer)) if answer else None
            )
        case Browse(_, [only]):
            watch_written(app, only)
        case Browse(file, games):
            app.push_screen(CollectionScreen(file, games))
        case Go.WATCH | Go.REVIEW if controller:
            app.push_screen(ReplayScreen(controller.stored, reviewed=wish is Go.REVIEW))
        case Go.EXPORT if controller:
            app.push_screen(ExportDialog(app.context.words, controller.stored, on_peek=controller.count_hint))
