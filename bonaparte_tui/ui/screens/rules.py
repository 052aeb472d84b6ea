"""The rule browser."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Markdown, Tree
from textual.widgets.tree import TreeNode

from bonaparte_tui.engine.catalogue import fold, games
from bonaparte_tui.engine.game import Game
from bonaparte_tui.text import rulebook
from bonaparte_tui.text.labels import game_name
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.screens.base import SEARCH, ArcadeScreen
from bonaparte_tui.ui.widgets.bars import KeyBar, TitleBar
from bonaparte_tui.ui.widgets.rule_page import RulePage
from bonaparte_tui.ui.widgets.search_field import SearchField
from bonaparte_tui.ui.wishes import Learn, Start


class RulesScreen(ArcadeScreen[None]):
    CSS_PATH = "../styles/rules.tcss"
    STANDS_UPRIGHT = True
    AUTO_FOCUS = "#page"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "play", "ui.key.play_this"),
        Binding("g", "learn", "ui.key.learn"),
        Binding("tab", "app.focus_next", "ui.key.pane", show=False),
        Binding(SEARCH, "go_to('search')", "ui.key.search", priority=True),
        Binding("o", "follow", "ui.key.follow"),
        Binding("backspace", "previous", "ui.key.previous", show=False),
        Binding("down", "go_to('contents')", show=False),
        Binding("l", "language", "ui.key.language"),
        Binding("s", "slovak", "ui.key.slovak"),
        Binding("question_mark", "help", "ui.key.help", show=False),
        Binding("escape,q,r", "close", "ui.key.back"),
    ]

    def __init__(self, game: Game | None, *, playable: bool, at: str = "") -> None:
        super().__init__()
        self.game = game or games()[0]
        self.search = SearchField()
        self.contents: Tree[Game] = Tree("", id="contents")
        self.contents.show_root, self.contents.show_guides, self.contents.guide_depth = False, False, 2
        self.page = RulePage()
        self._at = at  # the words at which the first text opens
        self._playable = playable
        self._in_slovak = False
        self._trail: list[Game] = []  # the texts left by following links

    def compose(self) -> ComposeResult:
        yield Horizontal(TitleBar(), self.search, classes="top")
        yield Horizontal(self.contents, self.page)
        yield KeyBar()

    def on_mount(self) -> None:
        self.translate()

    def translate(self) -> None:
        self.search.placeholder = self.words("ui.rules.search")
        self._list_contents()
        self._open(self.game)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        slovak = rulebook.is_written_in(self.game, rulebook.SLOVAK)
        return {"play": self._playable, "learn": self._playable, "follow": bool(self._links()), "slovak": slovak}.get(
            action, True
        )

    def _links(self) -> list[Game]:
        targets = rulebook.LINK.findall(rulebook.rules_of(self.game, self.context.language))
        return [game for _, target in targets if (game := rulebook.linked_game(target))]

    def _list_contents(self) -> list[Game]:
        """By family, or else the texts that the search finds; returns what it listed."""
        words, query = self.words, self.search.value.strip()
        listed = [hit.game for hit in rulebook.search(query, words.language)] if query else list(games())
        families: dict[str, TreeNode[Game]] = {}
        self.contents.clear()
        for game in listed:
            if not query and game.family not in families:
                label = Text(words(f"common.family.{game.family}"), f"bold {palette.ACCENT}")
                families[game.family] = self.contents.root.add(label)
            families.get(game.family, self.contents.root).add_leaf(Text(game_name(game, words)), game)
        found = words("ui.rules.found", count=len(listed)) if query else ""
        self.query_one(TitleBar).set(words("ui.rules.title"), found)
        return listed

    def _open(self, game: Game) -> None:
        self.game, self._in_slovak = game, False
        super().translate()
        self.call_later(self._show_text)
        for top in self.contents.root.children:
            for node in (top, *top.children):
                if node.data is game and node is not self.contents.cursor_node:
                    top.expand()
                    self.call_after_refresh(self._point_at, node)

    def _point_at(self, node: TreeNode[Game]) -> None:
        if node.data is self.game:
            self.contents.move_cursor(node)

    async def _show_text(self) -> None:
        text = rulebook.rules_of(self.game, rulebook.SLOVAK if self._in_slovak else self.context.language)
        await self.page.show(self.game, text)
        self.page.find(fold(self.search.value).split())
        if self._at:
            self.page.turn_to(self._at)
            self._at = ""

    def on_tree_node_highlighted(self, event: Tree.NodeHighlighted[Game]) -> None:
        if event.node.data and event.node.data is not self.game and self.contents.has_focus:
            self._open(event.node.data)

    def on_tree_node_selected(self, event: Tree.NodeSelected[Game]) -> None:
        if event.node.data:
            if event.node.data is not self.game:
                self._open(event.node.data)
            self.page.focus()

    def on_input_changed(self) -> None:
        listed = self._list_contents()
        self._open(listed[0] if listed and self.search.value.strip() else self.game)

    def on_input_submitted(self) -> None:
        self.contents.focus()

    def on_markdown_link_clicked(self, event: Markdown.LinkClicked) -> None:
        if game := rulebook.linked_game(event.href):
            self._follow(game)

    def _follow(self, game: Game) -> None:
        self._trail.append(self.game)
        self._open(game)

    def action_follow(self) -> None:
        self._follow(self._links()[0])

    async def action_slovak(self) -> None:
        self._in_slovak = not self._in_slovak
        await self._show_text()

    def action_previous(self) -> None:
        if self._trail:
            self._open(self._trail.pop())

    def action_play(self) -> None:
        self.request(Start(self.game))

    def action_learn(self) -> None:
        self.request(Learn(self.game))

    def action_close(self) -> None:
        if self.search.has_focus:
            self.search.value = ""
            self.page.focus()
        else:
            self.action_back()
