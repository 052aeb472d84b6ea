"""What all screens share: the app's language, and keys that describe themselves in it."""

from typing import TYPE_CHECKING, TypeVar, cast

from textual.binding import Binding
from textual.screen import Screen

from bonaparte_tui.storage.preferences import Preferences
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.widgets.bars import Key, KeyBar

if TYPE_CHECKING:
    from bonaparte_tui.ui.app import Arcade

R = TypeVar("R")
KEY_NAMES = {"question_mark": "?", "slash": "/", "escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn"}


class ArcadeScreen(Screen[R]):
    """A binding's description is a message key. The key bar has those with `show`, and the help has all."""

    @property
    def arcade(self) -> "Arcade":
        return cast("Arcade", self.app)

    @property
    def preferences(self) -> Preferences:
        return self.arcade.preferences

    @property
    def words(self) -> Words:
        return Words(self.arcade.language)

    def keys(self, *, all_of_them: bool = False) -> list[Key]:
        def name(binding: Binding) -> str:
            key = binding.key.partition(",")[0]
            return binding.key_display or KEY_NAMES.get(key, key if len(key) == 1 else key.title())

        return [
            Key(name(binding), self.words(binding.description + ("_help" if all_of_them else "")), binding.action)
            for binding in self.BINDINGS
            if isinstance(binding, Binding) and binding.description and (all_of_them or binding.show)
            if self.check_action(binding.action, ())
        ]

    def translate(self) -> None:
        """Show every text in the app's present language."""
        self.query_one(KeyBar).set(self.keys())

    def action_go_to(self, widget_id: str) -> None:
        """Done at once, unlike `Widget.focus`, so that keys typed right after it land there."""
        self.set_focus(self.query_one(f"#{widget_id}"))

    def action_language(self) -> None:
        self.arcade.switch_language()

    def action_help(self) -> None:
        from bonaparte_tui.ui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.keys(all_of_them=True), self.words))
