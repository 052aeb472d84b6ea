"""A row of a form for one seat: a person with a name, or a bot."""

from collections.abc import Sequence

from textual.containers import Horizontal
from textual.suggester import SuggestFromList
from textual.widgets import Input

from bonaparte_tui.engine.player import GUEST, HUMAN, NAME_LENGTH, Level, Player
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.widgets.choice import Choice


class SeatRow(Horizontal):
    """One of `names` is offered as it is typed, and the right arrow takes it."""

    def __init__(
        self, label: str, player: Player, words: Words, names: Sequence[str], levels: Sequence[Level] = tuple(Level)
    ) -> None:
        def described(kind: str) -> str:
            name = words(f"common.kind.{kind}")
            if kind in (HUMAN, GUEST):
                return name
            return words("ui.setup.bot", level=name) if len(levels) > 1 else words("ui.setup.only_bot")

        self.kind = Choice(
            "seat", label, [(kind, described(kind)) for kind in (HUMAN, *map(str, levels), GUEST)], player.kind
        )
        suggester = SuggestFromList(names, case_sensitive=False)
        self.name_field = Input(
            player.name, words("ui.setup.name"), max_length=NAME_LENGTH, compact=True, suggester=suggester
        )
        self.name_field.display = player.level is None
        super().__init__(self.kind, self.name_field)

    @property
    def player(self) -> Player:
        return Player.of_kind(self.kind.value, self.name_field.value if self.kind.value in (HUMAN, GUEST) else "")

    def on_choice_changed(self) -> None:
        self.name_field.display = self.kind.value in (HUMAN, GUEST)
