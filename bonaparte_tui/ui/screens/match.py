"""What the table and the replay share: a match on show."""

from textual.app import ComposeResult

from bonaparte_tui.storage.store import Sitting
from bonaparte_tui.text import rulebook
from bonaparte_tui.ui.screens.base import ArcadeScreen
from bonaparte_tui.ui.seating import Seating
from bonaparte_tui.ui.widgets.bars import KeyBar
from bonaparte_tui.ui.widgets.table_view import TableView
from bonaparte_tui.ui.widgets.tables import can_flip


class MatchScreen(ArcadeScreen[None]):
    LEAST_SIZE = (80, 24)

    def __init__(self, seating: Seating) -> None:
        super().__init__()
        self.seating = seating
        self.table = TableView(seating)

    @property
    def sitting(self) -> Sitting:
        return self.seating.sitting

    def compose(self) -> ComposeResult:
        yield self.table
        yield KeyBar()

    def translate(self) -> None:
        super().translate()
        self.table.restyle(self.arcade.view(self.sitting.players))

    def controls(self) -> str:
        return rulebook.controls(self.sitting.match.game, self.words)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "flip" or can_flip(self.sitting.match.state.scene(None).layout)

    def action_flip(self) -> None:
        self.table.flip()

    def action_scroll_log(self, entries: int) -> None:
        self.table.scroll_log(entries)

    def action_rules(self) -> None:
        self.arcade.show_rules(self.sitting.match.game, playable=False)

    def action_export(self) -> None:
        self.arcade.export(self.sitting)
