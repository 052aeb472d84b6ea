"""The way to the settings, and of a change to their file."""

from bonaparte_tui.storage.settings_editing import save_settings
from bonaparte_tui.ui.context import ask_store
from bonaparte_tui.ui.routes import Routes
from bonaparte_tui.ui.screens.settings import SettingsScreen
from bonaparte_tui.ui.wishes import Go, Keep, Wish


def follow(routes: Routes, wish: Wish) -> None:
    app = routes.app
    match wish:
        case Keep(changes):
            if routes.table and routes.table.controller:
                routes.table.controller.repace(app.context.pacing)
            ask_store(app, lambda _: save_settings(**changes))
        case Go.SETTINGS if not isinstance(app.screen, SettingsScreen):
            app.push_screen(SettingsScreen())
