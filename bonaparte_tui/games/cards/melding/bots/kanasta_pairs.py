"""How the hard level plays canasta in pairs: a short race, in which partners pool their cards on the table."""

from collections.abc import Iterator
from itertools import chain
from math import comb

from bonaparte_tui.engine.player import Level
from bonaparte_tui.games.cards.melding.bots.kanasta import MOST_WILDS, PAIR, CanastaTactics, laid_by_sides
from bonaparte_tui.games.cards.melding.bots.melding import MOST_TAKEBACKS
from bonaparte_tui.games.cards.melding.common.melds import LEAST
from bonaparte_tui.games.cards.melding.common.moves import Do, Move
from bonaparte_tui.games.cards.melding.kanasta import WILD, Canasta
from bonaparte_tui.games.cards.melding.kanasta.score import CANASTA
from bonaparte_tui.kit.cards import Card, Rank

EARLY_TURNS = 12
WORTH_SHOWING = 4  # cards of a rank; three stay in the hand, where they may take the pile
SHORT_HAND = 7  # with which a player whose side has a canasta, or nearly, may go out at any moment
PILE_WEIGHT, GREATEST_PILE = 3, 12  # in the units of `use`, for each card that the next player would gain


def _may_end(state: Canasta) -> bool:
    near = {meld.side for meld in state.melds if len(meld.cards) >= CANASTA - 1}
    others = state.round_from(state.to_move)[1:]
    return len(state.stock) <= state.players or any(
        state.side_of(seat) in near and len(state.hands[seat]) <= SHORT_HAND for seat in others
    )


def _odds_of_pair(state: Canasta, rank: Rank) -> float:
    """That the next player holds two cards of a rank."""
    hand, unseen = state.hands[state.after(state.to_move)], state.secrets(state.to_move)
    known = [card for card in hand if card in state.shown]
    needed = PAIR - sum(card.rank is rank for card in known)
    out, hidden = sum(card.rank is rank for card in unseen), len(hand) - len(known)
    fewer = sum(comb(out, held) * comb(len(unseen) - out, hidden - held) for held in range(min(needed, hidden + 1)))
    return 1 - fewer / comb(len(unseen), hidden)


class PairsTactics(CanastaTactics):
    def may_hold_back(self, state: Canasta) -> bool:
        return state.has_opened or (state.in_pairs and self._opens_too_dearly(state))

    def likings(self, state: Canasta, level: Level) -> dict[Move, float]:
        is_free = state.has_drawn and not state.unfinished() and state.takebacks < MOST_TAKEBACKS
        if not (level is Level.HARD and state.in_pairs and is_free):
            return super().likings(state, level)
        if move := self._laying(state):
            return {move: 0}
        return {move: -self.use(state, move.cards[0], level) for move in state.endings()}

    def danger(self, state: Canasta, card: Card) -> float:
        if not state.in_pairs:
            return super().danger(state, card)
        return PILE_WEIGHT * _odds_of_pair(state, card.rank) * (LEAST + min(len(state.pile), GREATEST_PILE))

    def _opens_too_dearly(self, state: Canasta) -> bool:
        """A wild card on a mere pair is lost to the canastas, and the partner may yet open without one."""
        if state.turns >= EARLY_TURNS or state.earlier:
            return False
        melds = self.laid_out(state, until_opened=True).own
        return any(len(meld.cards) - len(state.rules.wilds_in(meld.cards)) < LEAST for meld in melds)

    def _laying(self, state: Canasta) -> Move | None:
        """Going out catches two hands, so it does that as soon as it can, unless the match would then be lost."""
        eager = self.step(state)
        if not state.has_opened:
            return None if self._opens_too_dearly(state) else eager
        twin = self.laid_out(state)
        totals = [before + now for before, now in zip(state.match_points, laid_by_sides(twin), strict=True)]
        would_lose = max(totals) >= (state.target or 0) and totals[state.side] < max(totals)
        if (len(twin.hand) <= 1 and not would_lose) or len(state.by_rank().get(WILD, ())) >= CANASTA:
            return eager
        moves = chain(self._natural_layings(state), self._wild_layings(state))
        return next((move for move in moves if state.allows(move) and len(state.hand) - len(move.cards) > 1), None)

    def _natural_layings(self, state: Canasta) -> Iterator[Move]:
        for rank, cards in state.by_rank().items():
            place = state.place_of(rank)
            if rank not in (WILD, Rank.THREE) and (place is not None or len(cards) >= WORTH_SHOWING or _may_end(state)):
                yield from (
                    Move(Do.MELD if place is None else Do.ADD, some, place) for some in (cards, cards[:-1]) if some
                )

    def _wild_layings(self, state: Canasta) -> Iterator[Move]:
        """On any meld that wild cards can finish, since the partner may hold the rest. A clean six may wait."""
        wilds = state.by_rank().get(WILD, ())
        melds = sorted(state.own, key=lambda meld: -len(meld.cards))
        may_wait = len(melds[0].cards) >= CANASTA and not _may_end(state)
        for meld in melds if wilds else ():
            missing, inside = CANASTA - len(meld.cards), len(state.rules.wilds_in(meld.cards))
            is_within_reach = meld.rank == WILD or inside + missing <= MOST_WILDS
            if missing > 0 and is_within_reach and not (may_wait and missing == 1 and not inside):
                yield Move(Do.ADD, wilds[-1:], state.place_of(meld.rank))
