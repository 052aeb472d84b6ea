"""How bots bid, choose a contract and play its cards."""

import random
from abc import abstractmethod
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, TypeAlias, TypeVar

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.auction.bots.playout import SHIELD, ContractPlayout, ForNoTrick, ForPoints
from bonaparte_tui.games.cards.auction.bots.reading import Reader
from bonaparte_tui.games.cards.auction.common.declarer import TEN_LOW, DeclarerGame, Phase
from bonaparte_tui.games.cards.bots.deal_tactics import LIKING_WEIGHT, MARGIN_WEIGHT, DealTactics
from bonaparte_tui.games.cards.bots.guesser import Guesser
from bonaparte_tui.games.cards.bots.thrift import dominated, place_among_rivals, ranked_below
from bonaparte_tui.games.cards.bots.trick_playout import Taken
from bonaparte_tui.games.cards.bots.trick_reasons import for_misere, for_taking, why
from bonaparte_tui.games.cards.bots.trick_tactics import greed
from bonaparte_tui.games.cards.common.table import PASS
from bonaparte_tui.kit.cards import Card, Suit
from bonaparte_tui.search.analysis import Analysis, Choice, clipped, logistic
from bonaparte_tui.search.monte_carlo import monte_carlo
from bonaparte_tui.search.thinking import Thinking

D = TypeVar("D", bound=DeclarerGame)
Judge: TypeAlias = Callable[[list[int], int, list[Taken]], float]
"""From the hands and the talon before a playout, and its tricks: about 1 for the declarer's win and 0 for a loss."""
CONTRACTS_TRIED = 4
DISCARDS_TRIED = 6
SOLVED_CARDS = 3  # in a hand
FIRM = 10  # a liking that chance does not overturn
POLICY_GUESSES = 4
TIE_BREAK = 0.001
LIKING_WORTH = 0.005  # of a result


def misere_risk(hand: Collection[Card]) -> float:
    """About how many cards can be made to take a trick. A suit is safe with its 7, 9 and jack, or anything lower."""
    risk = 0.0
    for suit in Suit:
        heights = sorted(TEN_LOW.ranks.index(card.rank) for card in hand if card.suit is suit)
        gaps = [height - 2 * place for place, height in enumerate(heights)]
        risk += sum(min(0.4 * gap, 1.2) for gap in gaps if gap > 0)
    return risk


def unsafe_suits(hand: Collection[Card]) -> int:
    return sum(misere_risk([card for card in hand if card.suit is suit]) > 0 for suit in Suit)


def betl_risk(hand: Collection[Card], gone: Collection[Card] = ()) -> float:
    """Where one must head, any lower card that is out is a hole, unless the third player has to go higher still."""
    risk = 0.0
    for suit in Suit:
        held = [card.rank for card in hand if card.suit is suit]
        out = [rank for rank in TEN_LOW.ranks if rank not in held and Card(suit, rank, german=True) not in gone]
        for hole in out:
            if cover := min((rank for rank in held if rank > hole), default=None):
                risk += SHIELD ** sum(rank > cover for rank in out)
    return risk


def value_of_call(score: float) -> float:
    """Contracts differ widely in price, so what one is expected to pay is squeezed between 0 and 1."""
    return logistic(2 * score)


def _is_exact(state: DeclarerGame, thinking: Thinking) -> bool:
    return thinking.level is Level.HARD and len(state.hands[state.to_move]) <= SOLVED_CARDS


class DeclarerTactics(DealTactics[D]):
    impulsiveness: ClassVar[Mapping[Level, float]] = {Level.EASY: 1.0}
    worst_score: float  # what `judge` makes of a chosen contract that is simply lost, less the margin; a win is 1 more

    @abstractmethod
    def bid_margin(self, state: D, call: str) -> float:
        """By how much the mover's hand is better than a bid needs."""

    @abstractmethod
    def liking_for_call(self, state: D, call: Any) -> float:
        """For what comes between the auction and the first lead."""

    @abstractmethod
    def hand_margin(self, state: D, hand: Sequence[Card]) -> float:
        """By how much ten cards are better than the declared contract needs."""

    @abstractmethod
    def judge(self, state: D, playout: ContractPlayout, *, is_chosen: bool) -> Judge:
        """Unless the contract `is_chosen` already, its results must compare with those of others."""

    @abstractmethod
    def motive_of_call(self, state: D, move: Any) -> Message: ...

    def motive(self, state: D, choice: Choice[Any]) -> Message:
        if state.result:
            return why("next_deal")
        if state.phase is not Phase.PLAY:
            return self.motive_of_call(state, choice.move)
        return for_misere(state, choice.move, state.declarer) if state.is_misere else for_taking(state, choice.move)

    def playout(self, state: D) -> ContractPlayout:
        return ForNoTrick(state) if state.is_misere else ForPoints(state)

    def kind(self, state: D, move: Any) -> Hashable:
        return (place_among_rivals(state, move), state.worth(move)) if isinstance(move, Card) else (move,)

    def gain(self, state: D, card: Card) -> int | None:
        """See `thrift.Gain`."""
        return state.worth(card)

    def beginner_move(self, state: D, rng: random.Random) -> Any:
        return self.impulse(state, self.candidates(state), rng)

    def analyse(self, state: D, thinking: Thinking) -> Analysis[Any]:
        if state.result:
            return Analysis.even(state.actions())
        moves = self.candidates(state)
        if state.phase is Phase.PLAY:
            betters = dominated(state, partial(self.gain, state), is_exact=_is_exact(state, thinking))
            cards = self.distinct(state, [card for card in moves if thinking.is_thorough or card not in betters])
            if len(cards) == 1 and not thinking.is_thorough:
                return Analysis.even(cards)
            return ranked_below(self.with_alike(state, self._cards(state, cards, thinking), thinking), betters)
        likings = {move: self.liking(state, move) for move in self.widened(state, moves, thinking)}
        if state.phase is Phase.AUCTION:
            margins = {call: 0 if call == PASS else max(min(self.bid_margin(state, call), 4), -4) for call in likings}
            return Analysis.guessed(margins, FIRM * LIKING_WORTH)
        moves = sorted(likings, key=lambda move: -likings[move])
        if state.phase is Phase.DECLARE:
            moves = moves[:CONTRACTS_TRIED]
        elif thinking.level is Level.HARD and state.phase is Phase.DISCARD:
            moves = moves[:DISCARDS_TRIED]
        else:
            return Analysis.guessed(likings, LIKING_WORTH)
        return self._calls(state, {move: likings[move] / 2 for move in self.widened(state, moves, thinking)}, thinking)

    def liking(self, state: D, move: Any) -> float:
        if state.phase is not Phase.AUCTION:
            return self.liking_for_call(state, move)
        if move == PASS:
            return 0
        return FIRM if self.bid_margin(state, move) >= 0 else -FIRM

    def temptation(self, state: D, move: Any) -> float:
        """Where no trick may be taken, a beginner plays low, and throws a high card only when out of the suit."""
        if state.phase is not Phase.PLAY:
            return self.liking(state, move)
        if state.is_misere:
            return state.power(move) * (1 if state.trick and move.suit is not state.trick[0].card.suit else -1)
        return greed(state, move)

    def guesses(self, state: D, playout: ContractPlayout, thinking: Thinking) -> Guesser | Reader:
        """The medium level reads the contract only where it would else think the declarer lost whatever is played."""
        guesser = Guesser(state, playout.bits, thinking.rng, never_face_down=playout.bits.of(state.never_in_talon))
        if state.sees_hand(state.to_move, state.declarer) or (
            thinking.level is Level.MEDIUM and state.order is not TEN_LOW
        ):
            return guesser
        return Reader(state, guesser, partial(self.hand_margin, state), thinking.rng)

    def _cards(self, state: D, cards: Sequence[Card], thinking: Thinking) -> Analysis[Any]:
        playout, sign = self.playout(state), 1 if state.to_move == state.declarer else -1
        guesses, judge = self.guesses(state, playout, thinking), self.judge(state, playout, is_chosen=True)
        is_exact = _is_exact(state, thinking)
        side = [seat == state.declarer for seat in range(state.players)]

        def play_out(cards: Sequence[Card]) -> list[float]:
            hands, talon = guesses.guess()
            worth, bits = partial(judge, hands, sum(talon)), map(playout.bits.bit.__getitem__, cards)
            if is_exact:
                return [sign * playout.solved(hands, card, side, worth) for card in bits]
            return [sign * worth(playout.played_out(hands, card)) for card in bits]

        # Of two cards that do equally well, the one goes that would be missed less.
        keeping = -TIE_BREAK if state.is_misere else TIE_BREAK
        head_starts = {card: -keeping * (state.worth(card) + state.power(card)) for card in cards}
        by_kind = {self.kind(state, card): card for card in cards}
        for _ in range(POLICY_GUESSES):
            usual = playout.bits.thing[playout.playout_policy(guesses.guess()[0])]
            if (kind := self.kind(state, usual)) in by_kind:
                head_starts[by_kind[kind]] += LIKING_WEIGHT / POLICY_GUESSES

        def value(score: float) -> float:
            declarers = clipped((sign * score - self.worst_score) / (1 + MARGIN_WEIGHT))
            return declarers if sign > 0 else 1 - declarers

        return monte_carlo(head_starts, play_out, thinking, value=value)

    def _calls(self, state: D, head_starts: dict[Any, float], thinking: Thinking) -> Analysis[Any]:
        """For the declarer, whose hidden cards are all in the other hands or in an untouched talon."""
        starts = {call: self.at_first_lead(state, call, thinking.rng) for call in head_starts}
        playouts = {call: self.playout(start) for call, start in starts.items()}
        judges = {call: self.judge(start, playouts[call], is_chosen=False) for call, start in starts.items()}
        unseen, size = sorted(state.secrets(state.declarer)), state.hand_size

        def play_out(calls: Sequence[Any]) -> list[float]:
            thinking.rng.shuffle(unseen)
            values = []
            for call in calls:
                start, playout = starts[call], playouts[call]
                hands = [playout.bits.of(unseen[:size]), playout.bits.of(unseen[size : 2 * size])]
                hands.insert(state.declarer, playout.bits.of(start.hands[state.declarer]))
                talon = playout.bits.of(unseen[2 * size :] or start.talon)
                values.append(judges[call](hands, talon, playout.played_out(hands)))
            return values

        return monte_carlo(head_starts, play_out, thinking, value=value_of_call)

    def at_first_lead(self, state: D, call: Any, rng: random.Random) -> D:
        """After `call`, with the likeliest contract if it is a discard, and no more doubling."""
        state, referee = state.copy(), Referee(LooseChance(rng))
        state.apply(call, referee)
        while state.phase is not Phase.PLAY:
            is_declaring = state.phase is Phase.DECLARE
            state.apply(max(state.moves(), key=partial(self.liking, state)) if is_declaring else PASS, referee)
        return state
