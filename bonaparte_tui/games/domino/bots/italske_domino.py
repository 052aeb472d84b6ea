"""Playouts that take a prize, or else leave none."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.common.masks import lowest, singles
from bonaparte_tui.games.domino.bots.domino import DominoTactics
from bonaparte_tui.games.domino.bots.for_points import ForPoints
from bonaparte_tui.games.domino.bots.joining import BITS, PIPS, Play
from bonaparte_tui.games.domino.common.chain import Dominoes
from bonaparte_tui.games.domino.common.moves import Action, Lay
from bonaparte_tui.games.domino.italske_domino import PRIZES, Italian
from bonaparte_tui.search.analysis import Choice

HIT = 12  # the liking for a tenth of the pot


# By the total on the table: the tiles that make a prize of it, and the tenths of the pot that this is.
_HITS = [
    next(
        (
            (BITS.of(t for t in BITS.bit if total + t.pips == goal), tenths)
            for goal, tenths in PRIZES.items()
            if goal > total
        ),
        (0, 0),
    )
    for total in range(max(PRIZES) + max(PIPS.values()))
]
# By the total: the tiles after which no prize is in reach.
_HARMLESS = [BITS.of(t for t in BITS.bit if not _HITS[total + t.pips][0]) for total in range(max(PRIZES))]


class ItalianPlayout(ForPoints[Italian]):
    """The chain has one end, which is its total."""

    big_gain = 10
    searchable = False

    def first_scores(self) -> Sequence[int]:
        return self.state.chips.purses

    def as_play(self, lay: Lay) -> Play:
        return BITS.bit[lay.tile], (self.state.total + lay.tile.pips,)

    def set_out(self, hands: list[int], stock: list[int]) -> None:
        super().set_out(hands, stock)
        self.ends, self.undealt = (self.state.total,), sum(stock)

    def liking(self, action: Action) -> float:
        assert isinstance(action, Lay)
        return _italian_liking(BITS.bit[action.tile], self.state.total, BITS.of(self.state.hands.unseen(self.mover)))

    def turn(self) -> Play:
        (total,), hand = self.ends, self.hands[self.seat]
        tile = lowest(hand & _HITS[total][0] or hand & _HARMLESS[total])
        if not tile:
            unseen = sum(self.hands) - hand + self.undealt
            tile = max(singles(hand), key=lambda tile: _italian_liking(tile, total, unseen))
        return tile, (total + PIPS[tile],)

    def lay(self, play: Play) -> bool:
        tile, (total,) = play
        if total in PRIZES and PIPS[tile]:
            self.scores[self.seat] += self.state.prize(total)
        super().lay(play)
        return total >= max(PRIZES) or not any(self.hands)

    def score_deal(self) -> None:
        """The prizes are paid as they are won."""


def _italian_liking(tile: int, total: int, unseen: int) -> float:
    """Take a prize, or else leave a total from which few of the unseen tiles take one."""
    hits, tenths = _HITS[total]
    replies, at_stake = _HITS[total + PIPS[tile]]
    return HIT * tenths * bool(tile & hits) - at_stake * (replies & unseen).bit_count() / 2


class ItalianTactics(DominoTactics):
    playouts = ItalianPlayout

    def motive(self, state: Dominoes, choice: Choice[Action]) -> Message:
        if not (isinstance(state, Italian) and isinstance(choice.move, Lay)):
            return super().motive(state, choice)
        total = state.total + choice.move.tile.pips
        if total in PRIZES and total > state.total:
            return msg("italske_domino.why.prize", total=total, count=state.prize(total))
        if total >= max(PRIZES):
            return msg("italske_domino.why.overshoots", total=total)
        count = (_HITS[total][0] & BITS.of(state.hands.unseen(state.to_move))).bit_count()
        goal = min(goal for goal in PRIZES if goal > total)
        return msg(
            "italske_domino.why.exposes" if count else "italske_domino.why.no_prize",
            total=total,
            goal=goal,
            count=count,
        )
