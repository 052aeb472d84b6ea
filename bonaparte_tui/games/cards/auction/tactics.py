"""How bots play the cards of a contract. Their rules of thumb read the other hands, which are only ever guesses."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from bonaparte_tui.engine.tactics import Level, Thinking
from bonaparte_tui.games.cards.auction.declarer import TEN_LOW, DeclarerGame, Phase
from bonaparte_tui.games.cards.deal_tactics import DealTactics
from bonaparte_tui.games.cards.table import PASS
from bonaparte_tui.kit.cards import Card, Suit
from bonaparte_tui.scenes.cardtable import Played

D = TypeVar("D", bound=DeclarerGame)
CONTRACTS_TRIED = 4
FIRM = 10  # a liking that chance does not overturn


def misere_risk(hand: Collection[Card]) -> float:
    """About how many cards can be made to take a trick. A suit is safe with its 7, 9 and jack, or anything lower."""
    risk = 0.0
    for suit in Suit:
        heights = sorted(TEN_LOW.index(card.rank) for card in hand if card.suit is suit)
        gaps = [height - 2 * place for place, height in enumerate(heights)]
        risk += sum(min(0.4 * gap, 1.2) for gap in gaps if gap > 0)
    return risk


def betl_risk(hand: Collection[Card], gone: Collection[Card] = ()) -> float:
    """Where one must head, any lower card that is out is a hole, unless the third player has to go higher still."""
    risk = 0.0
    for suit in Suit:
        held = [card.rank for card in hand if card.suit is suit]
        out = [rank for rank in TEN_LOW if rank not in held and Card(suit, rank, german=True) not in gone]
        for hole in out:
            if cover := min((rank for rank in held if rank > hole), default=None):
                risk += 0.55 ** sum(rank > cover for rank in out)
    return risk


class DeclarerTactics(DealTactics[D]):
    @abstractmethod
    def highest_step(self, state: D) -> int:
        """How far the mover's hand is worth bidding."""

    @abstractmethod
    def liking_for_call(self, state: D, call: Any) -> float:
        """For what comes between the auction and the first lead."""

    def choose(self, state: D, thinking: Thinking) -> Any:
        moves = self.candidates(state)
        if thinking.level is Level.EASY:
            return self.habit(state, moves, thinking.rng)
        moves = sorted(moves, key=lambda move: -self.liking(state, move))
        if state.phase is Phase.PLAY:
            return self.best_by_trial(state, moves, thinking)
        return (
            self.best_by_trial(state, moves[:CONTRACTS_TRIED], thinking) if state.phase is Phase.DECLARE else moves[0]
        )

    def liking(self, state: D, move: Any) -> float:
        if state.phase is Phase.PLAY:
            return _misere_liking(state, move) if state.is_misere else _card_liking(state, move)
        if state.phase is not Phase.AUCTION:
            return self.liking_for_call(state, move)
        if move == PASS:
            return 0
        return FIRM if state.step + (not state.is_answering) <= self.highest_step(state) else -FIRM

    @abstractmethod
    def success(self, state: D, start: D) -> float:
        """How well a finished deal went for the declarer: about 1 for a win and 0 for a loss."""

    def rewards(self, state: D, start: D) -> Sequence[float] | None:
        if state.result is None:
            return None
        success = self.success(state, start)
        return [success if seat == state.declarer else 1 - success for seat in range(state.players)]


def _answers(state: DeclarerGame, seat: int, led: Card, best: Card) -> list[Card]:
    """The cards that `seat` could play, leaving out plain discards."""
    hand, suit = state.hands[seat], state.suit_of(led)
    cards = [card for card in hand if state.suit_of(card) is suit] or [card for card in hand if state.is_trump(card)]
    return (state.must_head and [card for card in cards if state.beats(card, best)]) or cards


def _after(state: DeclarerGame, card: Card) -> tuple[Card, Played, list[int]]:
    """The led card, the best play and the seats still to play, once the mover has added `card`."""
    best = Played(state.to_move, card) if state.best is None or state.beats(card, state.best.card) else state.best
    return state.trick[0].card if state.trick else card, best, state.round_from(state.to_move)[1 : 3 - len(state.trick)]


def _card_liking(state: DeclarerGame, card: Card) -> float:
    """Points go to tricks that the side will win, and strong cards are not wasted."""
    seat, is_trump = state.to_move, state.is_trump(card)
    led, best, later = _after(state, card)
    for other in later:
        if not state.allied(other, best.seat) and (answers := _answers(state, other, led, best.card)):
            top = max(answers, key=state.power)
            if state.beats(top, best.card):
                best = Played(other, top)
    points, cost = state.worth(card), state.power(card) / 6 + 1.2 * is_trump
    on_table = sum(state.worth(play.card) for play in state.trick)
    liking = 1.5 + 0.25 * points + 0.3 * on_table - cost if state.allied(seat, best.seat) else -0.35 * points - cost
    if is_trump and not state.trick:
        counts = [sum(map(state.is_trump, state.hands[other])) for other in state.round_from(seat)]
        liking += 4.5 if seat == state.declarer and counts[0] >= max(counts[1:]) > 0 else -1
    return 1.5 * liking


def _is_caught(state: DeclarerGame, led: Card, best: Played, later: Sequence[int]) -> bool:
    if not later:
        return best.seat == state.declarer
    seat = later[0]
    bests = [
        Played(seat, card) if state.beats(card, best.card) else best for card in _answers(state, seat, led, best.card)
    ]
    endings = (_is_caught(state, led, one, later[1:]) for one in bests or [best])
    return all(endings) if seat == state.declarer else any(endings)


def _misere_liking(state: DeclarerGame, card: Card) -> float:
    """The declarer sheds danger; the defence catches it if it can, and else keeps its low cards for that."""
    is_caught, own = _is_caught(state, *_after(state, card)), state.hands[state.declarer]
    in_suit, risk = [held for held in own if held.suit is card.suit], betl_risk if state.must_head else misere_risk
    if state.to_move == state.declarer:
        relief = max(risk(in_suit) - risk([held for held in in_suit if held != card]), 0)
        return min(3 * relief, FIRM / 2) + state.power(card) / 2 - FIRM * is_caught
    if state.trick:
        return FIRM * is_caught + state.power(card) / 2
    return FIRM * is_caught + 2 * bool(in_suit) + min(2 * risk(in_suit), FIRM / 2) - state.power(card) / 4
