"""Dominoes: a chain with two ends, and drawing until something fits. Variants override the small methods."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self, TypeAlias

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.gesture import Gesture
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.referee import Beat, Referee
from bonaparte_tui.engine.scene import Button, Prompt, Scene, Standing
from bonaparte_tui.engine.state import Outcome, Setup, State
from bonaparte_tui.games.domino.hands import Hands
from bonaparte_tui.kit.tiles import DOUBLE_SIX, Laid, Tile, pips_of
from bonaparte_tui.scenes.chain import END_NAMES, Chain, Hand

DRAW, PASS, DEAL = "draw", "pass", "deal"
BUTTONS = {
    DRAW: Button(DRAW, msg("domino.draw")),
    PASS: Button(PASS, msg("common.pass")),
    DEAL: Button(DEAL, msg("domino.deal")),
}
TILES = {str(tile): tile for tile in DOUBLE_SIX}
TYPED_TILE = re.compile(r"([0-6])[-|:]?([0-6]) ?([a-z]?)")


class Lay(NamedTuple):
    tile: Tile
    end: int
    laid: Laid


Action: TypeAlias = Lay | str


class Dominoes(State[Action]):
    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.players = setup.players
        self.target = int(setup.options.get("target", 0))
        self.scores = [0] * self.players
        self.deals = 0
        self._deal(referee)

    def copy(self) -> Self:
        twin = super().copy()
        twin.hands = self.hands.copy()
        return twin

    # What variants differ in

    def hand_size(self) -> int:
        return 7 if self.players == 2 else 5

    def precedence(self, tile: Tile) -> tuple[int, ...]:
        """Of all tiles in hand, the one with the highest leads."""
        return tile.is_double, *tile.weight

    def ways_to_lay(self, tile: Tile, number: int) -> Sequence[Laid]:
        """How `tile` can go on an end that shows `number`."""
        return (Laid(number, tile.pips - number),) if number in tile else ()

    def _score_deal(self, referee: Referee) -> None:
        points = sum(pips_of(hand) for seat, hand in enumerate(self.hands.held) if seat not in self.deal_winners)
        for seat in self.deal_winners if self.target and points else ():
            self.scores[seat] += points
            referee.say("domino.scores", seat=seat, count=points)

    # A deal

    def _deal(self, referee: Referee) -> None:
        self.deals += 1
        self.deal_winners: tuple[int, ...] = ()
        self.hands = Hands(referee.chance.shuffled(DOUBLE_SIX), self.players, self.hand_size())
        held = ((tile, seat) for seat, hand in enumerate(self.hands.held) for tile in hand)
        self.lead, leader = max(held, key=lambda pair: self.precedence(pair[0]))
        better = frozenset(tile for tile in DOUBLE_SIX if self.precedence(tile) > self.precedence(self.lead))
        for seat in range(self.players):
            self.hands.rule_out(seat, better)
        self.hands.give_up(leader, self.lead)
        self.arms: list[tuple[Laid, ...]] = [(), ()]
        self.ends = list(self.lead)
        self.to_move = (leader + 1) % self.players
        referee.say("domino.leads", seat=leader, tile=self.lead)
        referee.mark([str(self.lead)])

    def lays(self, tiles: Iterable[Tile]) -> list[Lay]:
        return [
            Lay(tile, end, laid)
            for tile in tiles
            for end, number in enumerate(self.ends)
            for laid in self.ways_to_lay(tile, number)
        ]

    def actions(self) -> Sequence[Action]:
        if self.deal_winners:
            return [] if max(self.scores) >= self.target else [DEAL]
        return self.lays(self.hands.held[self.to_move]) or [DRAW if self.hands.stock else PASS]

    def apply(self, action: Action, referee: Referee) -> None:
        seat, hands = self.to_move, self.hands
        if action == DEAL:
            referee.say("domino.new_deal", number=self.deals + 1)
            self._deal(referee)
            return
        if isinstance(action, Lay):
            hands.give_up(seat, action.tile)
            self.arms[action.end] += (action.laid,)
            self.ends[action.end] = action.laid.outer
            referee.say("domino.lays", seat=seat, tile=action.tile)
            referee.mark([str(action.tile)])
        else:
            hands.rule_out(seat, frozenset(lay.tile for lay in self.lays(DOUBLE_SIX)))
            if action == DRAW:
                secret = msg("domino.draws_tile", seat=seat, tile=hands.draw(seat))
                referee.confide([seat], secret, msg("domino.draws", seat=seat))
            else:
                referee.say("domino.passes", seat=seat)
        if not hands.held[seat] or not (hands.stock or any(map(self.lays, hands.held))):
            self._end_deal(referee)
        elif action != DRAW:
            self.to_move = (seat + 1) % self.players

    def _end_deal(self, referee: Referee) -> None:
        pips = [pips_of(hand) for hand in self.hands.held]
        if self.hands.held[self.to_move]:
            self.deal_winners = tuple(seat for seat in range(self.players) if pips[seat] == min(pips))
            referee.say("domino.blocked")
            for seat in range(self.players):
                referee.say("domino.holds", seat=seat, count=pips[seat])
        else:
            self.deal_winners = (self.to_move,)
            referee.say("domino.out", seat=self.to_move)
        self._score_deal(referee)
        if self.actions():
            referee.show(self, Beat.LOOK)
            self.to_move = 0

    def outcome(self) -> Outcome | None:
        if not self.deal_winners or self.actions():
            return None
        if self.target:
            return Outcome.by_score(self.scores, msg("domino.target_reached", count=self.target))
        if len(self.deal_winners) == self.players:
            return Outcome.drawn(self.players, msg("domino.level_pips"))
        reason = msg("domino.fewest_pips") if all(self.hands.held) else msg("domino.out", seat=self.to_move)
        return Outcome.won(self.deal_winners, self.players, reason)

    @property
    def is_interval(self) -> bool:
        return bool(self.deal_winners)

    def equipment(self) -> Counter[Tile]:
        return Counter([self.lead, *self.hands.unseen(None), *(laid.tile for arm in self.arms for laid in arm)])

    def resample(self, seat: int, chance: Chance) -> Self:
        twin = self.copy()
        if self.deal_winners:
            twin.hands.stock = chance.shuffled(sorted(self.hands.stock))
        else:
            twin.hands.redeal(seat, chance)
        return twin

    def secrets(self, seat: int | None) -> Iterable[Value]:
        return self.hands.stock if self.deal_winners else self.hands.unseen(seat)

    # Moves as text and as picks

    def text(self, action: Action) -> str:
        return action if isinstance(action, str) else f"{action.laid.inner}-{action.laid.outer}{END_NAMES[action.end]}"

    def gesture(self, action: Action) -> Gesture:
        if isinstance(action, str):
            return (action,)
        return (str(action.tile), END_NAMES[action.end]) if len(self.lays([action.tile])) > 1 else (str(action.tile),)

    def picks_in(self, text: str) -> Sequence[str]:
        if not (typed := TYPED_TILE.fullmatch(text.lower())):
            return [text.lower()]
        return [str(Tile.of(int(typed[1]), int(typed[2]))), *typed[3]]

    def parse(self, text: str) -> Action | None:
        """Either half may come first, and the end may be left out where only one fits."""
        first, *end = self.picks_in(text)
        meant = [
            action
            for action in self.actions()
            if self.gesture(action)[0] == first and (isinstance(action, str) or end in ([], [END_NAMES[action.end]]))
        ]
        return meant[0] if len(meant) == 1 else None

    def refusal(self, picks: Sequence[str]) -> Message | None:
        pick = picks[-1]
        if self.deal_winners:
            return msg("domino.deal_is_over")
        if pick in (DRAW, PASS):
            if self.lays(self.hands.held[self.to_move]):
                return msg("domino.must_lay")
            return msg("domino.must_draw" if self.hands.stock else "domino.stock_is_empty")
        if pick in TILES:
            if TILES[pick] not in self.hands.held[self.to_move]:
                return msg("domino.not_held")
            return msg("domino.no_match", numbers=tuple(sorted(set(self.ends))))
        if pick in tuple(END_NAMES):
            number = self.ends[END_NAMES.index(pick)]
            return msg("domino.no_match", numbers=(number,)) if len(picks) > 1 else msg("domino.tile_first")
        return None

    # What is seen

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        held = self.hands.held
        others = tuple(
            Hand(other, len(hand), tuple(hand) if self.deal_winners else ())
            for other, hand in enumerate(held)
            if other != seat
        )
        own = None if seat is None else tuple(held[seat])
        standings = tuple(
            Standing(msg("domino.points", count=score) if self.target else msg("domino.tiles", count=len(hand)))
            for score, hand in zip(self.scores, held, strict=True)
        )
        return Scene(
            Chain(self.lead, tuple(self.arms), own, others, len(self.hands.stock)),
            standings,
            status=msg("common.deal_number", number=self.deals) if self.target else None,
        )

    def prompt(self, picks: Sequence[str]) -> Prompt:
        first = self.actions()[0]
        if isinstance(first, str):
            return Prompt(msg(f"domino.prompt.{first}"), (BUTTONS[first],))
        if picks:
            return Prompt(msg("domino.prompt.end", tile=TILES[picks[0]]))
        hand = self.hands.held[self.to_move]
        ends = {str(tile): tuple(END_NAMES[lay.end] for lay in self.lays([tile])) for tile in hand}
        return Prompt(msg("domino.prompt.tile", numbers=tuple(sorted(set(self.ends)))), previews=ends)
