"""Zoo: of the owners of like cards the slowest takes the first caller's, and the fewest cards win."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.race import Race
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.reaction.common.turn_up import TurnUp
from bonaparte_tui.scenes.cardtable import CardTable, Pile


class Zoo(TurnUp):
    most_turn_ups = 200
    fewest_win = True

    def race(self) -> Race | None:
        if not self.up:
            return None
        owners = frozenset(seat for seats in self.matches() for seat in seats)
        return Race(tuple(range(self.players)), owners, msg("zoo.call_animal"), to_the_last=True)

    def settle(self, reacted: Sequence[int], referee: Referee) -> bool:
        matches = self.matches()
        for seat in reacted:
            if not any(seat in owners for owners in matches):
                self.take(seat, [other for other in self.up if other != seat], "zoo.false_call", referee)
                return False
        if not matches:
            referee.say("reaction.no_pair")
        for owners in matches:
            self._hand_on(owners, [seat for seat in reacted if seat in owners], referee)
        return False

    def _hand_on(self, owners: Sequence[int], callers: Sequence[int], referee: Referee) -> None:
        """In revision 1 the slowest took the cards of all the owners, and nobody did if two were silent."""
        if not callers or (self.revision == 1 and len(owners) - len(callers) > 1):
            referee.say("reaction.missed")
            return
        silent = (seat for seat in self.round_from(callers[0]) if seat in owners and seat not in callers)
        slowest = next(silent, callers[-1])
        self.take(slowest, owners if self.revision == 1 else sorted([callers[0], slowest]), "zoo.is_slowest", referee)

    def fan_note(self, seat: int, viewer: int | None) -> Message:
        return msg(f"zoo.animal.{seat}")

    def standing(self, seat: int) -> Message:
        return msg("zoo.animal_cards", animal=self.fan_note(seat, None), count=len(self.decks[seat]))

    def table(self, seat: int | None, picks: Sequence[str]) -> CardTable:
        places = (
            Pile(
                msg("zoo.yours") if owner == seat else self.fan_note(owner, seat),
                (self.up[owner],) if owner in self.up else (),
            )
            for owner in range(self.players)
        )
        return CardTable(self.fans(seat), tuple(places))


start = Zoo
