"""What all screens share: the app's language, and keys that describe themselves in it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from textual.binding import Binding
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget

from bonaparte_tui.storage.settings import Language, Settings
from bonaparte_tui.storage.store import Store
from bonaparte_tui.text.words import LANGUAGES, Words, system_language
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, wrapped
from bonaparte_tui.ui.context import Context, ask_store, context_of
from bonaparte_tui.ui.requests import Request, SettingsChanged
from bonaparte_tui.ui.widgets.bars import Key, KeyBar
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.wishes import Go, Wish

T = TypeVar("T")
R = TypeVar("R")
STYLES = Path(__file__).parent.parent / "styles"
UPRIGHT_WIDTHS, UPRIGHT_HEIGHT = range(54, 80), 42  # a phone's screen: a whole board, and its side panel under it
ROOM_FOR_TALL_KEYS = 26
# They need a keyboard, or do what a tap on the thing itself does.
NOT_BY_TOUCH = ("pick", "type_move", "help", "follow", "go_to('search')")
KEY_NAMES = {
    "question_mark": "?", "slash": "/", "asterisk": "*", "escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn",
}  # fmt: skip
LANGUAGE_KEY = Binding("l", "language", "ui.key.language", show=False)
HELP_KEY = Binding("question_mark", "help", "ui.key.help")
SEARCH = "slash,divide"  # a keypad has names of its own under the kitty protocol
BACK_KEY = Binding("escape,q", "back", "ui.key.back")


class ArcadeScreen(Screen[R]):
    """A binding's description is a message key. The key bar has those with `show`, and the help has all."""

    MORE: ClassVar[Sequence[str]] = ()
    """The actions that the menu behind `m` lists."""

    LEAST_SIZE: ClassVar[tuple[int, int]] = (60, 16)
    STANDS_UPRIGHT: ClassVar[bool] = False

    @property
    def context(self) -> Context:
        return context_of(self)

    @property
    def settings(self) -> Settings:
        return self.context.settings

    @property
    def words(self) -> Words:
        return self.context.words

    def request(self, wish: Wish) -> None:
        self.app.post_message(Request(self, wish))

    def fetch(self, work: Callable[[Store], T], then: Callable[[T], object]) -> None:
        """Asks the store for what a key leads to. The answer is dropped if the person has gone elsewhere by then."""
        self.app.clear_notifications()  # the last attempt's would cover the next screen
        ask_store(self, work, lambda found: self.is_active and then(found))

    def change_settings(self, **changes: Any) -> None:
        context = self.context
        context.settings = context.settings._replace(**changes)
        if language := changes.get("language"):
            context.language = system_language() if language is Language.AUTO else str(language)
        self.app.post_message(SettingsChanged(changes))

    def keys(self, *, all_of_them: bool = False) -> list[Key]:
        def name(binding: Binding) -> str:
            key = binding.key.partition(",")[0]
            return binding.key_display or KEY_NAMES.get(key, key if len(key) == 1 else key.title())

        return [
            Key(name(binding), self.words(binding.description + ("_help" if all_of_them else "")), binding.action)
            for binding in self.BINDINGS
            if isinstance(binding, Binding) and binding.description and (all_of_them or self._is_on_bar(binding))
            if self.check_action(binding.action, ()) and not (self.context.by_touch and binding.action in NOT_BY_TOUCH)
        ]

    def _is_on_bar(self, binding: Binding) -> bool:
        return binding.show or (self.context.by_touch and binding.action == "take_back")

    def translate(self) -> None:
        """Show everything in the app's present language and settings."""
        self.query_one(KeyBar).set(self.keys())

    @property
    def is_upright(self) -> bool:
        width, height = self.app.size
        return self.STANDS_UPRIGHT and width in UPRIGHT_WIDTHS and height >= UPRIGHT_HEIGHT

    def on_mount(self) -> None:
        """The first frame has the right layout already."""
        self.fit_device()

    def fit_device(self) -> None:
        self.set_class(self.is_upright, "upright")
        self.set_class(self.context.by_touch and self.app.size.height >= ROOM_FOR_TALL_KEYS, "tall-keys")

    @property
    def is_too_small(self) -> bool:
        return not self.is_upright and (self.size.width < self.LEAST_SIZE[0] or self.size.height < self.LEAST_SIZE[1])

    def on_resize(self) -> None:
        """A notice covers a screen that is too small. Everything stays as it is underneath."""
        self.fit_device()
        if self.is_too_small and not self.query("#too-small"):
            notice = CanvasView("too-small")
            notice.set_styles("layer: notice; dock: top; width: 100vw; height: 100vh;")
            notice.show(self._paint_too_small)
            self.mount(notice)
        self.query("#too-small").set(display=self.is_too_small)

    def on_screen_suspend(self) -> None:
        """Textual keeps the drawn lines of its last 1,024 widgets, which would come to 90 MB. This lets them go."""
        for widget in self.walk_children(Widget, with_self=True):
            widget.refresh()

    def _paint_too_small(self, canvas: Canvas) -> None:
        lines = wrapped(
            self.words("ui.turn_phone" if self.context.by_touch else "ui.too_small"), max(canvas.width - 2, 1)
        )
        for y, line in enumerate(lines, start=max((canvas.height - len(lines)) // 2, 0)):
            canvas.centred(Region(0, y, canvas.width, 1), line, palette.TEXT)

    def controls(self) -> str:
        """How the game on show is played, for the help."""
        return ""

    def action_go_to(self, widget_id: str) -> None:
        """Done at once, unlike `Widget.focus`, so that keys typed right after it land there."""
        self.set_focus(self.query_one(f"#{widget_id}"))

    def action_language(self) -> None:
        self.change_settings(language=Language(LANGUAGES[LANGUAGES.index(self.context.language) - 1]))

    def action_back(self) -> None:
        self.request(Go.BACK)

    async def action_help(self) -> None:
        await self.app.run_action("help")

    async def action_more(self) -> None:
        await self.app.run_action("more")
