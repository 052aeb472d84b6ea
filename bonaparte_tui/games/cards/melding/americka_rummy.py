"""Americká rummy: one pack, no jokers, an open pile, and every card must be melded."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.games.cards.melding.common.melds import Melding
from bonaparte_tui.games.cards.melding.common.moves import DONE, Do, Move
from bonaparte_tui.games.cards.melding.rummy import Rummy
from bonaparte_tui.kit.cards import FRENCH_PACK, Rank


class American(Rummy):
    open_pile = True
    opening = closed_rounds = 0
    pack = FRENCH_PACK
    rules = Melding(highest=Rank.KING)
    keeps = 0
    ace_penalty = 1

    def begin(self, referee: Referee) -> None:
        self.hand_size = 10 if self.players == 2 else 7 if self.players <= 4 else 5
        super().begin(referee)

    @property
    def is_left_with_one(self) -> bool:
        """Every card must be melded, so the last is not discarded."""
        return len(self.hand) == 1 and self.revision > 1

    def endings(self) -> list[Move]:
        return [DONE] if self.is_left_with_one else super().endings()

    def objection(self, picks: Sequence[str]) -> Message | None:
        if self.mid_turn and self.is_left_with_one and picks[-1] in (Do.DISCARD, str(self.hand[0])):
            return msg("americka_rummy.last_is_melded")
        return super().objection(picks)

    def ask_laying(self, picks: Sequence[str]) -> Prompt:
        if self.is_left_with_one:
            return Prompt(msg("americka_rummy.ask_last"), self.buttons(Do.DONE, Do.BACK))
        return super().ask_laying(picks)


start = American
