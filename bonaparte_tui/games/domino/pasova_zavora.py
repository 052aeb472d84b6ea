"""The double barrier: a player who cannot lay may end the deal with a double."""

from collections.abc import Sequence

from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt
from bonaparte_tui.games.domino.common.moves import TILES, Action, Lay
from bonaparte_tui.games.domino.common.stakes import STAKE, Staked
from bonaparte_tui.kit.tiles import Tile

BAR = "bar"


class Barrier(Staked):
    def barriers(self) -> dict[str, Tile]:
        """The moves that end the deal, with their doubles."""
        hand = self.hands.held[self.to_move]
        doubles = [tile for tile in hand if tile.is_double]
        return {} if self.deal_winners or not doubles or self.lays(hand) else {f"{BAR} {t}": t for t in doubles}

    def choices(self) -> Sequence[Action]:
        return [*super().choices(), *self.barriers()]

    def apply(self, action: Action, referee: Referee) -> None:
        if not (isinstance(action, str) and action.startswith(BAR)):
            super().apply(action, referee)
            return
        seat = self.to_move
        self._lay(Lay.freely(self.barriers()[action]), referee)
        referee.say("pasova_zavora.bars", seat=seat)
        self._count_pips(referee)
        winners = self.block_winners()
        if winners != (seat,):
            self._pay(seat, STAKE * len(self.seats), referee)
            winners = tuple(other for other in winners if other != seat)
        self._end_deal(winners, referee)

    def _score_deal(self, referee: Referee) -> None:
        self._share_pot(self.deal_winners, referee)

    def gesture(self, action: Action) -> Gesture:
        return tuple(action.split()) if isinstance(action, str) else super().gesture(action)

    def picks_in(self, text: str) -> Sequence[str]:
        return text.lower().split() if text.lower().startswith(BAR) else super().picks_in(text)

    def parse(self, text: str) -> Action | None:
        if not text.lower().startswith(BAR):
            return super().parse(text)
        return move if (move := " ".join(self.picks_in(text))) in self.barriers() else None

    def refusal(self, picks: Sequence[str]) -> Message | None:
        if picks[0] == BAR and (len(picks) == 1 or picks[-1] in TILES):
            return msg("pasova_zavora.no_barrier")
        return super().refusal(picks)

    def prompt(self, picks: Sequence[str]) -> Prompt:
        prompt = super().prompt(picks)
        if not self.barriers():
            return prompt
        text = msg("pasova_zavora.prompt.barrier" if picks else "pasova_zavora.prompt.may_bar")
        return prompt._replace(text=text, buttons=(*prompt.buttons, Button(BAR, msg("pasova_zavora.bar"))))


start = Barrier
