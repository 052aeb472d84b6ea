"""The command palette: any game, or any screen, by a few letters of its name."""

from collections.abc import Callable, Iterator
from functools import partial

from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider, SearchIcon
from textual.content import Content

from bonaparte_tui.engine.catalogue import fold
from bonaparte_tui.text.finding import games_matching
from bonaparte_tui.text.labels import game_name
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.context import context_of
from bonaparte_tui.ui.requests import Request
from bonaparte_tui.ui.wishes import Start

PLACES = ("suggest", "history", "statistics", "tournament", "open_file", "settings", "quit")
MOST_HITS = 30


class Everywhere(Provider):
    def _places(self) -> Iterator[tuple[str, Callable[[], object]]]:
        for place in PLACES:
            yield context_of(self.app).words(f"ui.key.{place}_help"), partial(self.app.run_action, place)

    async def discover(self) -> Hits:
        for label, command in self._places():
            yield DiscoveryHit(Content(label), command)

    async def search(self, query: str) -> Hits:
        words = context_of(self.app).words
        found: list[tuple[Content, Callable[[], object]]] = [
            (
                Content.assemble(game_name(game, words), ("  " + words(f"common.family.{game.family}"), "$dim")),
                partial(self.app.post_message, Request(self.screen, Start(game))),
            )
            for game in games_matching(query)[:MOST_HITS]
        ]
        found += [(Content(label), command) for label, command in self._places() if fold(query) in fold(label)]
        # Textual's own word for no match is English in every language.
        for rank, (label, command) in enumerate(found or [(Content(words("ui.home.nothing")), lambda: None)]):
            yield Hit(1 / (rank + 1), label, command)


class Palette(CommandPalette):
    def __init__(self, words: Words) -> None:
        super().__init__([Everywhere], placeholder=words("ui.palette"))

    def on_mount(self) -> None:
        self.query_one(SearchIcon).icon = ">"
