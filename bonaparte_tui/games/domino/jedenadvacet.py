"""Twenty-One with tiles: nothing is laid, and the hands stay hidden until everybody has stopped."""

from collections.abc import Sequence
from dataclasses import replace

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Prompt, Scene
from bonaparte_tui.games.domino.common.moves import BUTTONS, DRAW, STOP, Action
from bonaparte_tui.games.domino.common.stakes import Staked
from bonaparte_tui.scenes.chain import Chain

GOAL = 21


class TwentyOne(Staked):
    free_lead = True

    def hand_size(self) -> int:
        return 2

    def _deal(self, referee: Referee) -> None:
        self.stopped = 0
        super()._deal(referee)

    def choices(self) -> Sequence[Action]:
        return [DRAW, STOP] if self.hands.pips()[self.to_move] < GOAL and self.can_draw() else [STOP]

    def must_lay(self) -> bool:
        return False

    def _hold_back(self, action: str, referee: Referee) -> None:
        super()._hold_back(action, referee)
        self.stopped += action == STOP

    def _see_if_deal_ends(self, referee: Referee) -> None:
        if self.stopped == len(self.seats):
            self._count_pips(referee)
            pips = self.hands.pips()
            ranks = {seat: (pips[seat], -len(self.hands.held[seat])) for seat in self.seats if pips[seat] <= GOAL}
            best = tuple(seat for seat, rank in ranks.items() if rank == max(ranks.values()))
            self._end_deal(best if len(best) == 1 else self.seats, referee)

    def _score_deal(self, referee: Referee) -> None:
        self._share_pot(self.deal_winners if len(self.deal_winners) == 1 else (), referee)

    def refusal(self, picks: Sequence[str]) -> Message:
        if self.deal_winners:
            return msg("domino.deal_is_over")
        return msg("jedenadvacet.enough" if picks[-1] == DRAW else "jedenadvacet.draw_or_stop")

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        scene = super().scene(seat)
        if seat is None:
            return scene
        assert isinstance(scene.layout, Chain)
        pips = self.hands.pips()[seat]
        banner = msg("jedenadvacet.too_many" if pips > GOAL else "jedenadvacet.own_pips", count=pips)
        return scene._replace(layout=replace(scene.layout, banner=banner))

    def prompt(self, picks: Sequence[str]) -> Prompt:
        if self.deal_winners:
            return super().prompt(picks)
        text = msg("jedenadvacet.prompt.twist" if DRAW in self.actions() else "jedenadvacet.prompt.stand")
        return Prompt(text, (BUTTONS[DRAW], BUTTONS[STOP]))


start = TwentyOne
