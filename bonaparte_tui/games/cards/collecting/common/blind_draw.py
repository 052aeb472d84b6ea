"""Games in which each player in turn draws unseen from the one before."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.games.cards.collecting.common.sets import Collecting
from bonaparte_tui.kit.cards import card_named
from bonaparte_tui.scenes.cardtable import CardTable, Fan
from bonaparte_tui.scenes.offer import Offer


class BlindDraw(Collecting[int]):
    """A move is a place in the offered hand, from 1."""

    @property
    def giver(self) -> int:
        return self.holders(self.to_move)[-1]

    def moves(self) -> range:
        return range(1, len(self.hands[self.giver]) + 1)

    def play(self, move: int, referee: Referee) -> None:
        seat, giver = self.to_move, self.giver
        card = referee.chance.shuffled(self.hands[giver])[move - 1]
        self.turns += 1
        self.hands[giver].remove(card)
        self.receive(seat, [card])
        secret = msg("collecting.draws_this", seat=seat, card=card)
        referee.confide([seat, giver], secret, msg("collecting.draws", seat=seat))
        if sum(held.rank is card.rank for held in self.hands[seat]) == self.set_size:
            referee.show(self, Beat.LOOK)
            self.lay_sets(seat, [card.rank], referee)
        for player in (giver, seat):
            if not self.hands[player]:
                referee.say("cards.is_out", seat=player)
        self.go_on(self.after(seat), referee)

    def objection(self, picks: Sequence[str]) -> Message | None:
        return msg("collecting.pick_a_back") if card_named(picks[-1], self.pack) else None

    def ask(self, picks: Sequence[str]) -> Prompt:
        return Prompt(msg("collecting.ask_draw", seat=self.giver))

    def table(self, seat: int | None, picks: Sequence[str]) -> CardTable:
        is_offered = not self.result and self.giver != self.to_move and seat in (self.to_move, None)
        return Offer(
            self.fans(seat),
            hand=tuple(sorted(self.hand_of(seat), key=lambda card: card.rank)),
            offered=Fan(self.giver, len(self.hands[self.giver])) if is_offered else None,
            sets=tuple(cards for _, cards in self.sets),
        )
