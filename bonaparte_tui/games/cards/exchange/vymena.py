"""Výměna: swap or draw, and stop the deal with four cards of one suit."""

from collections.abc import Iterable, Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.games.cards.common.showdown import button
from bonaparte_tui.games.cards.common.table import DRAW
from bonaparte_tui.games.cards.exchange.common.swapping import HAND, STOP, Move, Swap, Swapping
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.gaming import Spot


class Exchange(Swapping):
    @property
    def mid_turn(self) -> bool:
        return len(self.hands[self.to_move]) > HAND

    def moves(self) -> Sequence[Move]:
        hand = self.hands[self.to_move]
        if self.mid_turn:
            return hand[:]
        return [DRAW, *self.swaps(), *[STOP] * (len({card.suit for card in hand}) == 1)]

    def play(self, move: Move, referee: Referee) -> None:
        seat = self.to_move
        if isinstance(move, Swap):
            self.swap(move, referee)
            self.end_turn(referee)
        elif isinstance(move, Card):
            self.hands[seat].remove(move)
            self.heaps[seat].append(move)
            referee.say("stakes.drops", seat=seat, card=move)
            referee.mark([str(move)])
            if self.stock:
                self.end_turn(referee)
            else:
                self.show_hands(msg("vymena.stock_gone"), referee)
        elif move == DRAW:
            self.draw(seat, 1, referee)
        else:
            self.show_hands(msg("vymena.stops", seat=seat), referee)

    def objection(self, picks: Sequence[str]) -> Message | None:
        if self.mid_turn:
            return msg("vymena.discard_first")
        return msg("vymena.no_stop") if picks[-1] == STOP and len(picks) == 1 else super().objection(picks)

    def ask(self, picks: Sequence[str]) -> Prompt:
        if self.mid_turn:
            return Prompt(msg("vymena.ask_discard"))
        text = msg("vymena.ask_stop" if STOP in self.moves() else "vymena.ask")
        return Prompt(self.ask_other_card(picks) or text, (button(STOP, "vymena.stop"),))

    def spots(self) -> Iterable[Spot]:
        yield self.stock_spot(DRAW)
        for seat, top in enumerate(self.tops):
            yield Spot(msg("vymena.owner", seat=seat) if seat < self.players else "", (top,), str(top))


start = Exchange
