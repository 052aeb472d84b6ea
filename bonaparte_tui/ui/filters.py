"""Which games suit the company."""

from typing import NamedTuple

from bonaparte_tui.engine.game import Game
from bonaparte_tui.text.labels import luck_label
from bonaparte_tui.text.words import Words


class Filters(NamedTuple):
    players: int | None = None
    chance: bool | None = None

    def admit(self, game: Game) -> bool:
        return self.players in (None, *game.players) and self.chance in (None, game.chance)

    def labels(self, words: Words) -> list[str]:
        labels = [words("common.players", counts=self.players, most=self.players)] if self.players else []
        return labels if self.chance is None else [*labels, luck_label(self.chance, words)]
