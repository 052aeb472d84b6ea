"""Keeping the high cards for the last trick."""

from collections.abc import Iterator, Sequence
from typing import Any

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.cards.bots.proofs import proved
from bonaparte_tui.games.cards.bots.trick_playout import ScoringPlayout
from bonaparte_tui.games.cards.bots.trick_reasons import Sight, for_taking
from bonaparte_tui.games.cards.bots.trick_tactics import TrickTactics, strength
from bonaparte_tui.games.cards.bots.trick_taking import TakingPlayout
from bonaparte_tui.games.cards.tricks.bots.last_trick_solver import FOLLOWER, LEADER, LastTrickSolver
from bonaparte_tui.games.cards.tricks.vyhrava_posledni_stych import LastTrickWins
from bonaparte_tui.games.common.masks import lowest
from bonaparte_tui.kit.cards import Card, Suit
from bonaparte_tui.search.analysis import Analysis
from bonaparte_tui.search.thinking import Thinking


class LastTrickPlayout(TakingPlayout):
    """The lead is worth having only towards the end, and the high cards are kept for that."""

    for_last = 1
    FINISH = 4  # tricks

    def lead(self, hands: list[int], seat: int, cards: int) -> int:
        return self.poorest(cards)

    def answer(self, hands: list[int], seat: int, cards: int, led: int, best: int, taker: int, table: int) -> int:
        winners = cards & self.over[best]
        return lowest(winners) if winners and hands[seat].bit_count() <= self.FINISH else self.poorest(cards)


class LastTrickTactics(TrickTactics[LastTrickWins]):
    solved_cards = 16

    def best_in_the_open(self, state: LastTrickWins, moves: Sequence[Any], thinking: Thinking) -> Analysis[Any]:
        verdicts = self.verdicts(state, moves, thinking)
        return proved(moves, verdicts, lambda tried: self.simulated(state, tried, thinking), thinking)

    def verdicts(self, state: LastTrickWins, cards: Sequence[Card], thinking: Thinking) -> Iterator[tuple[Card, bool]]:
        """Whether each card forces a win, for two players."""
        led = [card for _, card in state.trick]
        follower = state.to_move if led else state.after(state.to_move)
        left = sorted([*led, *state.hands[0], *state.hands[1]], key=state.ranking.height.__getitem__)
        suits = [[card for card in left if card.suit is suit] for suit in Suit]
        rows = tuple("".join(FOLLOWER if card in state.hands[follower] else LEADER for card in row) for row in suits)
        places = {card: (suit, place) for suit, row in enumerate(suits) for place, card in enumerate(row)}
        solver = LastTrickSolver(thinking.spend_patiently)
        for card in cards:
            if led:
                yield card, not solver.leader_wins(rows, places[led[0]], places[card])
            else:
                yield card, solver.wins_by_leading(rows, places[card])

    def playout(self, state: LastTrickWins) -> ScoringPlayout:
        return LastTrickPlayout(state, state.worth)

    def liking_for_card(self, state: LastTrickWins, card: Card) -> float:
        return -2 * strength(state, card)

    def temptation(self, state: LastTrickWins, move: Any) -> float:
        """A beginner keeps the high cards too, but hardly tells a king from a ten."""
        return self.liking(state, move) / 2

    def motive_of_card(self, state: LastTrickWins, card: Card) -> Message:
        sight = Sight(state, card)
        if not sight.rest:
            return for_taking(state, card)
        if sight.is_sure:
            return msg("vyhrava_posledni_stych.why.takes_lead", count=len(sight.rest))
        left, saved = max(sight.rest, key=sight.power), max(sight.choices, key=sight.power)
        if sight.power(saved) > sight.power(card):
            return msg("vyhrava_posledni_stych.why.keeps", card=saved)
        name = "spends" if sight.power(card) > sight.power(left) else "leaves"
        return msg(f"vyhrava_posledni_stych.why.{name}", card=left)
