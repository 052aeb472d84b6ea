"""The ways to a screen's keys."""

from bonaparte_tui.ui.routes import Routes
from bonaparte_tui.ui.screens.help import open_help, open_more
from bonaparte_tui.ui.wishes import Go, Wish


def follow(routes: Routes, wish: Wish) -> None:
    (open_help if wish is Go.HELP else open_more)(routes.app.screen)
