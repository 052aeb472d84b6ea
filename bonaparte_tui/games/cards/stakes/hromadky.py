"""Hromádky: everybody turns a heap over, and the highest bottom card wins."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Prompt
from bonaparte_tui.games.cards.common.showdown import best_of, button
from bonaparte_tui.games.cards.stakes.common.knockout import Knockout
from bonaparte_tui.kit.cards import Card
from bonaparte_tui.scenes.gaming import GamingTable, Spot

TURN, CUT = "turn", "cut"
MOST_CUTS = 20


class LittleHeaps(Knockout):
    """Only the bottom card of each heap matters, so those are taken from the top of the shuffled stock."""

    def begin(self, referee: Referee) -> None:
        self.standing_seats = self.round_from(self.to_move)
        self.cuts = 0
        self._cut()

    def _cut(self) -> None:
        self.cuts += 1
        self.heaps: list[list[Card]] = []  # in the middle, where revision 1 had the players pick them
        for seat in self.standing_seats:
            if self.revision == 1:
                self.heaps.append([self.stock.pop()])
            else:
                self.hands[seat].append(self.stock.pop())

    def face_down(self, seat: int | None) -> list[list[Card]]:
        return [self.stock, *self.heaps]

    def sees_hand(self, viewer: int | None, seat: int) -> bool:
        return seat in self.exposed

    def worth(self, hand: Sequence[Card]) -> Value:
        return msg(f"cards.rank.{hand[0].rank.letter}")

    def moves(self) -> Sequence[str]:
        if self.exposed:
            return [CUT]
        return [str(number) for number, heap in enumerate(self.heaps, start=1) if heap] or [TURN]

    def play(self, move: str, referee: Referee) -> None:
        if move == CUT:
            self.deal_anew(referee)
            self._cut()
            return
        seat, seats = self.to_move, self.standing_seats
        if move != TURN:
            self.hands[seat].append(self.heaps[int(move) - 1].pop())
            referee.say("hromadky.takes_heap", seat=seat, number=int(move))
        if any(self.heaps):
            self.to_move = seats[seats.index(seat) + 1]
            return
        for other in seats:
            referee.show(self, Beat.THROW)
            self.expose([other], referee)
        self.standing_seats = best = best_of({other: self.hands[other][0].rank for other in seats})
        if len(best) == 1 or self.cuts == MOST_CUTS:
            self.end_deal(
                Outcome.won(best, self.players, msg("hromadky.highest", card=self.hands[best[0]][0])), referee
            )
        else:
            referee.say("hromadky.tied", seats=tuple(best))
            self.to_move = best[0]

    @property
    def is_interval(self) -> bool:
        return bool(self.exposed)

    def objection(self, picks: Sequence[str]) -> Message | None:
        return msg("hromadky.heap_taken") if any(self.heaps) else None

    def ask(self, picks: Sequence[str]) -> Prompt:
        if any(self.heaps):
            return Prompt(msg("hromadky.ask_heap"))
        if not self.exposed:
            return Prompt(msg("hromadky.ask_turn"), (button(TURN, "hromadky.turn"),))
        return Prompt(msg("hromadky.ask_cut"), (button(CUT, "hromadky.cut"),))

    def table(self, seat: int | None, picks: Sequence[str]) -> GamingTable:
        heaps = (Spot(number, (None,) * len(heap), str(number)) for number, heap in enumerate(self.heaps, start=1))
        return GamingTable(self.places(seat), tuple(heaps))


start = LittleHeaps
