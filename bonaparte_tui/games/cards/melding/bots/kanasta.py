"""How bots play canasta: build toward canastas, keep pairs for the pile, and do not hand it to the next player."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations
from typing import Any

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.melding.bots.melding import MeldingTactics
from bonaparte_tui.games.cards.melding.bots.reasons import why_canasta
from bonaparte_tui.games.cards.melding.common.melds import LEAST, Cards
from bonaparte_tui.games.cards.melding.common.moves import BACK, Do, Move
from bonaparte_tui.games.cards.melding.kanasta import WILD, WILDS_AT_ONCE, Canasta
from bonaparte_tui.games.cards.melding.kanasta.score import BONUSES, CANASTA, is_red_three, kind_of, worth
from bonaparte_tui.kit.cards import Card, Rank
from bonaparte_tui.search.analysis import Choice

PAIR = 2
MOST_WILDS = 3  # in a canasta
SHORT_HAND = 6  # with which a player who has a canasta may go out at any moment


def laid_by_sides(state: Canasta) -> list[int]:
    """What the melds are worth, with their bonuses."""
    laid = [0] * len(state.sides)
    for meld in state.melds:
        laid[meld.side] += worth(meld.cards) + BONUSES.get(kind_of(meld.cards) or "", 0)
    return laid


class CanastaTactics(MeldingTactics[Canasta]):
    def candidates(self, state: Canasta) -> Sequence[Any]:
        """A wild card is not thrown away while there is another to throw."""
        moves = super().candidates(state)
        if state.result or moves[0].do is not Do.DISCARD:
            return moves
        tame = [move for move in moves if not state.rules.is_wild(move.cards[0])]
        return tame if any(not state.rules.is_wild(card) for card in state.hand) else moves

    def step(self, state: Canasta) -> Move | None:
        groups = state.by_rank()
        wilds = groups.pop(WILD, ())
        threes = groups.pop(Rank.THREE, ())
        if not state.has_opened:
            return self._opening(state, groups, wilds) or (BACK if state.earlier else None)
        lengths = {meld.rank: len(meld.cards) for meld in state.own}
        has_canasta = max(lengths.values()) >= CANASTA
        odd = [cards for rank, cards in groups.items() if rank not in lengths and len(cards) < LEAST]
        pairs = [cards for cards in odd if len(cards) == 2]
        stuck = len(threes) + sum(map(len, odd)) - 2 * min(len(pairs), len(wilds))
        is_ending = (has_canasta and stuck <= 1) or len(state.stock) < state.players
        moves = []
        for rank, cards in groups.items():
            place = state.place_of(rank)
            for some in (cards, cards[:-1], cards[:-2]):
                if some and (place is not None or len(some) >= LEAST):
                    moves.append(Move(Do.MELD if place is None else Do.ADD, some, place))
        if len(wilds) >= CANASTA:
            moves.append(
                Move(Do.MELD, wilds[:CANASTA]) if WILD not in lengths else Move(Do.ADD, wilds[:1], state.place_of(WILD))
            )
        if wilds:
            if is_ending:
                moves += [Move(Do.MELD, pair + wilds[-1:]) for pair in pairs]
            for meld in sorted(state.own, key=lambda meld: (len(meld.cards) >= CANASTA, -len(meld.cards))):
                if is_ending or self._completes(state, meld.rank, len(wilds), has_canasta=has_canasta):
                    moves.append(Move(Do.ADD, wilds[-1:], state.place_of(meld.rank)))
        return next(filter(state.allows, moves), None)

    def may_hold_back(self, state: Canasta) -> bool:
        return state.has_opened

    def patient_move(self, state: Canasta, eager: Move) -> Move:
        """Only a pair in the hand takes the pile, so pairs stay there until the deal may end."""
        if self._may_end(state) or self._should_go_out(state):
            return eager
        groups = state.by_rank()
        wilds = len(groups.pop(WILD, ()))
        groups.pop(Rank.THREE, None)
        for rank, cards in groups.items():
            place, length = state.place_of(rank), len(state.cards_of(rank))
            makes_canasta = length < CANASTA <= length + len(cards)
            move = Move(Do.MELD if place is None else Do.ADD, cards if makes_canasta else cards[PAIR:], place)
            if move.cards and state.allows(move):
                return move
        if wilds >= CANASTA and state.rules.is_wild(eager.cards[0]):
            return eager
        return min(state.endings(), key=lambda move: self.use(state, move.cards[0], Level.HARD))

    def laid_out(self, state: Canasta, *, until_opened: bool = False) -> Canasta:
        """Once the mover has laid down all that the plan allows."""
        twin, referee = state.copy(), Referee(LooseChance(random.Random(0)))
        while not (until_opened and twin.has_opened) and (move := self.step(twin)) and move != BACK:
            twin.play(move, referee)
        return twin

    def _should_go_out(self, state: Canasta) -> bool:
        """If it can, with the lead: when that wins the match, or when there is no pair to wait for the pile with."""
        twin = self.laid_out(state)
        laid = laid_by_sides(twin)
        if len(twin.hand) > 1 or laid[state.side] < max(laid):
            return False
        totals = [before + now for before, now in zip(state.match_points, laid, strict=True)]
        has_pair = any(len(cards) >= PAIR for rank, cards in state.by_rank().items() if rank not in (WILD, Rank.THREE))
        return not has_pair or totals[state.side] >= max(state.target or 0, *totals)

    def _may_end(self, state: Canasta) -> bool:
        if len(state.stock) <= state.players:
            return True
        for seat, hand in enumerate(state.hands):
            longest = max((len(meld.cards) for meld in state.melds if meld.side == state.side_of(seat)), default=0)
            if seat != state.to_move and longest >= CANASTA and len(hand) <= SHORT_HAND:
                return True
        return False

    def impulse(self, state: Canasta, card: Card) -> float:
        if card.rank is Rank.THREE or state.rules.is_wild(card):
            return self.use(state, card, Level.EASY)
        return 2 * (len(state.by_rank()[card.rank]) - 1) + worth([card]) / 3

    def _completes(self, state: Canasta, rank: int, wilds: int, *, has_canasta: bool) -> bool:
        """Whether to finish a canasta with wild cards. One that is nearly clean can wait while there is time."""
        cards = state.cards_of(rank)
        missing, inside = CANASTA - len(cards), len(state.rules.wilds_in(cards))
        can_wait = not inside and missing == 1 and has_canasta and len(state.stock) > 20
        return 0 < missing <= wilds and (inside + missing <= MOST_WILDS or rank == WILD) and not can_wait

    def _opening(self, state: Canasta, groups: dict[Rank, Cards], wilds: Cards) -> Move | None:
        """The first step of the opening that spends the fewest wild cards."""
        ready = [
            Move(Do.MELD if place is None else Do.ADD, cards, place)
            for rank, cards in groups.items()
            if (place := state.place_of(rank)) is not None or len(cards) >= LEAST
        ]
        ready.sort(key=lambda move: -worth(move.cards))
        pairs = [cards for rank, cards in groups.items() if len(cards) == 2 and state.place_of(rank) is None]
        pairs.sort(key=lambda cards: -worth(cards))
        for count in range(len(wilds) + 1):
            for spent in dict.fromkeys(combinations(wilds, count)):
                moves = ready + [Move(Do.MELD, (*pair, wild)) for pair, wild in zip(pairs, spent, strict=False)]
                moves = self._padded(state, moves, list(spent[len(pairs) :]))
                total, left = state.laid_worth, state.held
                for move in moves:
                    total, left = total + worth(move.cards), left - len(move.cards)
                    if total >= state.opening and left >= 2:
                        return moves[0]
        return None

    def _padded(self, state: Canasta, moves: list[Move], wilds: list[Card]) -> list[Move]:
        """The moves with further wild cards, where there is room for them."""
        padded = []
        for move in moves:
            while wilds and move.onto is None and len(state.rules.wilds_in(move.cards)) < WILDS_AT_ONCE:
                longer = move._replace(cards=(*move.cards, wilds[0]))
                if not state.allows(longer):
                    break
                move, wilds = longer, wilds[1:]
            padded.append(move)
        for meld in state.own:
            move = Move(Do.ADD, tuple(wilds[:1]), state.place_of(meld.rank))
            if wilds and state.allows(move):
                padded, wilds = [*padded, move], wilds[1:]
        return padded

    def use(self, state: Canasta, card: Card, level: Level) -> float:
        if is_red_three(card):
            return 50 if len(state.hand) == 1 or len(state.aside[state.to_move]) >= 3 else -8
        if card.rank is Rank.THREE:
            return -10
        if state.rules.is_wild(card):
            return 20 + worth([card]) / 10
        held = len(state.by_rank()[card.rank])
        use = 4.0 * (held - 1) + 6 * (state.place_of(card.rank) is not None)
        use += worth([card]) * (-0.03 if state.has_opened else 0.05)
        return use + self.danger(state, card) if level is Level.HARD else use

    def danger(self, state: Canasta, card: Card) -> float:
        """Of handing the next player the pile, in the units of `use`."""
        known = [other for other in state.hands[state.after(state.to_move)] if other in state.shown]
        seen = Counter(other.rank for other in chain(state.pile, state.elsewhere(), state.hand, known))
        theirs = sum(other.rank is card.rank for other in known)
        risk = 1.0 if theirs >= 2 else max(8 - seen[card.rank] - 1 + theirs, 0) * (0.1 if theirs else 0.04)
        return risk * min(3 + len(state.pile), 15)

    def motive(self, state: Canasta, choice: Choice[Move]) -> Message:
        return why_canasta(state, choice.move)
