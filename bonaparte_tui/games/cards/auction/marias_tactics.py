"""What a hand of Mariáš is good for, and when to double."""

from collections.abc import Collection, Sequence
from typing import Any

from bonaparte_tui.engine.tactics import Level, Thinking
from bonaparte_tui.games.cards.auction.declarer import TEN_HIGH, TEN_LOW, Phase
from bonaparte_tui.games.cards.auction.marias import DOUBLE, FOLD, Marias
from bonaparte_tui.games.cards.auction.marias_contracts import CONTRACTS, RATES, Contract, Part, contracts
from bonaparte_tui.games.cards.auction.marias_till import ALL_POINTS, Till
from bonaparte_tui.games.cards.auction.playout import ContractPlayout, ForAllTricks
from bonaparte_tui.games.cards.auction.tactics import FIRM, DeclarerTactics, Judge, betl_risk
from bonaparte_tui.games.cards.deal_tactics import MARGIN_WEIGHT
from bonaparte_tui.games.cards.table import PASS
from bonaparte_tui.games.cards.tricks.playout import Taken
from bonaparte_tui.games.cards.tricks.turned import Discard
from bonaparte_tui.games.trials import best_of_trials
from bonaparte_tui.kit.cards import Card, Rank, Suit

TALON_HELP = 0.7  # what the talon adds to a hand's margin, on average
USUAL_SWING = 4  # between a game won and lost
# How the hands that do declare compare with what `Holding.margin` asks for.
GAME_LEEWAY, HUNDRED_EXTRA = 0.7, 3.3
HOPELESS = 1.5  # a call that lacks so much margin is not tried out
# What a call must promise, as a share of what it adds to the stake. Open playouts flatter the defence.
DECLARERS_BAR, DEFENDERS_BAR, BAR_PER_DOUBLE = 0.0, 0.7, 0.3
TRUMP_BONUS = {Rank.ACE: 1.0, Rank.TEN: 0.7, Rank.KING: 0.2}
# How far short of playing a part itself a defender's hand may be, and still be worth a flek.
FLEK_MARGINS = {Part.GAME: -2.0, Part.SEVEN: -1.8, Part.SEVENS: -1.8}


class Holding:
    """Margins say by how much ten cards are better than a part needs. One point is about one low trump."""

    def __init__(self, hand: Collection[Card], laid_away: Collection[Card] = ()) -> None:
        self.hand, self.laid_away = hand, laid_away
        self.ranks = [{card.rank for card in hand if card.suit is suit} for suit in Suit]
        self.married = [suit for suit in Suit if {Rank.KING, Rank.QUEEN} <= self.ranks[suit]]

    def _losers(self, order: Sequence[Rank]) -> int:
        """The top cards that are missing, for as many rounds of each suit as an opponent is likely to follow."""
        rounds = [min(len(ranks), (2 * (len(order) - len(ranks)) + 2) // 3) for ranks in self.ranks]
        return sum(
            rank not in ranks for ranks, count in zip(self.ranks, rounds, strict=True) for rank in order[::-1][:count]
        )

    def margin(self, part: Part, suits: Sequence[Suit]) -> float:
        if part is Part.BETL:
            return 1.4 - 3.5 * betl_risk(self.hand, self.laid_away)
        if part is Part.DURCH:
            return 1.5 - 2.5 * self._losers(TEN_LOW)
        trumps, sides = self.ranks[suits[0]], [self.ranks[suit] for suit in Suit if suit is not suits[0]]
        tops, aces = sum(TRUMP_BONUS.get(rank, 0) for rank in sorted(trumps)), sum(Rank.ACE in ranks for ranks in sides)
        if part is Part.GAME:
            tens = sum(0.9 if Rank.ACE in ranks else 0.4 * (len(ranks) > 1) for ranks in sides if Rank.TEN in ranks)
            marriages = 1.4 * (len(self.married) + (suits[0] in self.married))
            return len(trumps) + tops + aces + tens + marriages - 7.5
        if part in (Part.SEVEN, Part.SEVEN_AGAINST) or (len(suits) == 1 and part is Part.SEVENS):
            return len(trumps) + 0.4 * (tops + aces) + 0.25 * max(map(len, sides)) - 6.55
        if part is Part.SEVENS:
            helper = self.ranks[suits[1]]
            return 1.3 * min(len(trumps), 6) + min(len(helper), 5) + 0.5 * (tops + aces + (Rank.ACE in helper)) - 12.3
        spare = 3.6 if suits[0] in self.married else 1.6 if self.married else -FIRM
        return spare - 1.1 * self._losers(TEN_HIGH) + min(1.5 * (len(trumps) - 5), 0.5 * (len(trumps) - 5))

    def promise(self, contract: Contract, bonus: float = 0) -> float:
        """Roughly what each defender can be expected to pay. A bad contract is doubled, and a lost hundred is dear."""
        total = 0.0
        for part in contract.parts:
            odds = (self.margin(part, contract.suits) + bonus) / 2
            loss = 2 if part is Part.HUNDRED else 1
            total += RATES[part] * (min(odds, 0.9 + odds / 10) if odds > 0 else loss * max(2 * odds, odds / 4 - 1))
        return total * (1 + contract.is_red)


def _stake(state: Marias) -> int:
    return sum(RATES[part] * 2**doubles for part, doubles in state.stakes.items()) * (1 + (state.trump is Suit.HEARTS))


class MariasTactics(DeclarerTactics[Marias]):
    def choose(self, state: Marias, thinking: Thinking) -> Any:
        if thinking.level is Level.HARD and state.phase is Phase.DOUBLING and Part.GAME in state.stakes:
            return self._best_double(state, thinking)
        return super().choose(state, thinking)

    def _best_double(self, state: Marias, thinking: Thinking) -> Any:
        """One playout serves all calls. The dearer contracts are too rare and too hard to guess at to be judged so."""
        calls = [
            PASS,
            *(call for call in state.moves() if call != PASS and self.liking(state, call) > -FIRM * HOPELESS),
        ]
        starts = {call: self.at_first_lead(state, call, thinking.rng) for call in calls}
        playout = self.playout(starts[PASS])
        guesses, tills = self.guesses(state, playout, thinking), {call: Till(starts[call], playout) for call in calls}
        sign, unit = 1 if state.to_move == state.declarer else -1, 2 * _stake(state)
        # Each double so far has told of cards that the guesses know nothing of, and invites another.
        share = (DECLARERS_BAR if sign > 0 else DEFENDERS_BAR) + BAR_PER_DOUBLE * max(state.stakes.values())
        bars = {call: share * (_stake(start) - _stake(state)) for call, start in starts.items()}

        def trial(calls: Sequence[Any]) -> list[float]:
            hands, _ = guesses.guess()
            taken = playout.played_out(hands)
            points = tills[PASS].points(taken)
            return [(sign * tills[call].pay(hands, taken, points) - bars[call]) / unit for call in calls]

        return best_of_trials(dict.fromkeys(calls, 0.0), trial, thinking)

    def highest_step(self, state: Marias) -> int:
        holding = Holding(state.hands[state.to_move])
        return max((one.step for one in contracts(0, holding.hand) if holding.promise(one, TALON_HELP) > 0), default=0)

    def liking_for_call(self, state: Marias, call: Any) -> float:
        hand = state.hands[state.to_move]
        if isinstance(call, Discard):
            holding = Holding([card for card in hand if card not in call.cards], call.cards)
            best = max(map(holding.promise, contracts(state.step, holding.hand, call.cards)))
            # Short side suits are soon trumped, but a ten needs its guard.
            bare = sum(ranks == {Rank.TEN} for ranks in holding.ranks)
            return FIRM * (best + 0.05 * sum(not ranks for ranks in holding.ranks) - 0.1 * bare)
        if call == FOLD:
            return -FIRM * 6
        if state.phase is Phase.DECLARE:
            return 2 * Holding(hand, state.put_away[state.to_move]).promise(CONTRACTS[call])
        return 0 if call == PASS else FIRM * self._urge(state, Part(call.removeprefix(f"{DOUBLE}:")))

    def _urge(self, state: Marias, part: Part) -> float:
        """Above nought if a part is worth doubling or announcing."""
        assert state.contract
        holding, suits, doubles = Holding(state.hands[state.to_move]), state.contract.suits, state.stakes.get(part, 0)
        if (state.to_move == state.declarer) != part.is_against:
            return holding.margin(part, suits) - 0.3 - 1.2 * doubles
        if part is Part.BETL:
            return sum(card.rank <= Rank.NINE for card in holding.hand) - 4.5 - doubles
        if part is Part.DURCH:
            return sum(Rank.ACE in ranks for ranks in holding.ranks) - 1.5 - doubles
        if part in (Part.HUNDRED, Part.HUNDRED_AGAINST):
            trumps = holding.ranks[suits[0]]
            return len(trumps & {Rank.KING, Rank.QUEEN}) * 2 + len(trumps) - 3.5 - doubles
        like = Part.SEVEN if part is Part.SEVEN_AGAINST else part
        return holding.margin(like, suits[:1]) - FLEK_MARGINS[like] - doubles

    def hand_margin(self, state: Marias, hand: Sequence[Card]) -> float:
        """A hundred's marriage does not add up suit by suit, so a game stands in."""
        assert state.contract
        parts, suits = state.contract.parts, state.contract.suits
        if not suits or Part.SEVENS in parts:
            return Holding(hand).margin(parts[0], suits)
        if Part.SEVEN in parts and Part.GAME in parts:
            return Holding(hand).margin(Part.SEVEN, suits)
        return Holding(hand).margin(Part.GAME, suits) + (GAME_LEEWAY if Part.GAME in parts else -HUNDRED_EXTRA)

    def playout(self, state: Marias) -> ContractPlayout:
        playout = ForAllTricks(state) if Part.DURCH in state.stakes else super().playout(state)
        if state.sevens:
            playout.kept = [playout.bits.of(state.sevens[: max(size - 1, 0)]) for size in range(state.hand_size + 1)]
        return playout

    def judge(self, state: Marias, playout: ContractPlayout, *, is_chosen: bool) -> Judge:
        unit = 2 * _stake(state) if is_chosen else USUAL_SWING
        till = Till(state, playout)

        def judge(hands: list[int], talon: int, taken: list[Taken]) -> float:
            points = till.points(taken)
            share = len(taken) / 10 if state.trump is None else points / ALL_POINTS
            return till.pay(hands, taken, points) / unit + MARGIN_WEIGHT * share

        return judge
