"""How bots bid, declare and double in Mariáš: by rule of thumb, or at the hard level by playouts."""

import random
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cache
from math import tanh
from typing import Any

from bonaparte_tui.engine.chance import LooseChance
from bonaparte_tui.engine.message import Message
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.auction.bots.licitovany_marias.choosing import liking_for_choice
from bonaparte_tui.games.cards.auction.bots.licitovany_marias.holding import Holding, Plan, betl_margin, likeliest_plan
from bonaparte_tui.games.cards.auction.bots.licitovany_marias.reasons import for_call
from bonaparte_tui.games.cards.auction.bots.licitovany_marias.till import ALL_POINTS, Till
from bonaparte_tui.games.cards.auction.bots.playout import ContractPlayout, ForAllTricks
from bonaparte_tui.games.cards.auction.bots.tactics import FIRM, DeclarerTactics, Judge, betl_risk, value_of_call
from bonaparte_tui.games.cards.auction.common.declarer import Phase
from bonaparte_tui.games.cards.auction.licitovany_marias.contracts import RATES, Contract, Part
from bonaparte_tui.games.cards.auction.licitovany_marias.game import DOUBLE, FOLD, MISTAKE, Marias
from bonaparte_tui.games.cards.bots.deal_tactics import MARGIN_WEIGHT
from bonaparte_tui.games.cards.bots.trick_playout import Taken
from bonaparte_tui.games.cards.common.table import PASS
from bonaparte_tui.games.cards.common.tricks import Discard, Move
from bonaparte_tui.kit.cards import Card, Rank
from bonaparte_tui.search.analysis import Analysis, Choice
from bonaparte_tui.search.monte_carlo import monte_carlo
from bonaparte_tui.search.thinking import Thinking

TALON_HELP = 0.7  # what the talon adds to a hand's margin, on average
USUAL_SWING = 4  # between a game won and lost
# How the hands that do declare compare with what `Holding.margin` asks for.
UNBID_GAME_EXTRA, BID_GAME_EXTRA, HUNDRED_EXTRA, EXTRA_PER_RE = -0.4, 1.0, 3.3, 1.0
HOPELESS = 1.5  # a call that lacks so much margin is not tried out
# What a call must promise, as a share of what it adds to the stake. Open playouts flatter the defence.
DECLARERS_BAR, DEFENDERS_BAR, BAR_PER_DOUBLE = 0.0, 0.7, 0.3
FLEK_BARS = {Part.GAME: 0.8, Part.BETL: 0.45}
# How far short of playing a part itself a defender's hand may be, and still be worth a flek.
FLEK_MARGINS = {Part.GAME: -2.0, Part.SEVENS: -1.8}
FLEK_SEVEN = f"{DOUBLE}:{Part.SEVEN}"
FLEK_SEVEN_BAR = 0.6  # in log-odds, nearly two to one: a flek also makes the declarer play for the seven
# What a bid must promise from each defender, since guesses know nothing of the cards behind another player's bid.
CONTESTED_BAR = 1.0
# By a contract's first part. One that fails has often been doubled. In playouts all cards are seen, which helps the
# declarer of a hundred or of two sevens, and the defence against a durch.
LOSS_WEIGHTS = {Part.GAME: 1.4, Part.HUNDRED: 2.5, Part.BETL: 1.5, Part.DURCH: 1.0, Part.SEVENS: 6}
TRUST = 0.4  # the say that the rule of thumb keeps in a bid or a plan, however many playouts there are
SOUND_TRUMPS = 4
CONTRACTS_PLANNED, PLANS_TRIED = 8, 12
FAR_FETCHED = 2.5  # a contract with a part that lacks so much margin is tried out only for want of others


def _plans_worth_trying(state: Marias) -> list[tuple[Plan, float]]:
    """The likeliest contracts, each with its best discard and the first few with more, and what they promise."""
    hand, talon = state.hands[state.declarer], tuple(state.put_away[state.declarer])
    promises: dict[Contract, dict[Plan, float]] = {}
    holdings = {}
    for away in [talon] if talon else [move.cards for move in state.moves() if isinstance(move, Discard)]:
        holding = holdings[away] = Holding([card for card in hand if card not in away], away)
        for contract in state.namable(holding.hand, away):
            promises.setdefault(contract, {})[Plan(contract, away)] = holding.promise(contract) + holding.shape
    ranked = [sorted(plans.items(), key=lambda pair: -pair[1]) for plans in promises.values()]
    ranked.sort(key=lambda plans: -plans[0][1])

    def is_within_reach(plan: Plan) -> bool:
        margins = (holdings[plan.laid_away].margin(part, plan.contract.suits) for part in plan.contract.parts)
        return min(margins) > -FAR_FETCHED

    chosen = ranked[:2] + [plans for plans in ranked[2:] if is_within_reach(plans[0][0])]
    bests = [plans[0] for plans in chosen[:CONTRACTS_PLANNED]]
    return [*bests, *(other for plans in chosen for other in plans[1:4])][:PLANS_TRIED]


def _plan_of(state: Marias, move: Any) -> tuple[Plan, float]:
    """The likeliest that starts with a discard or a declaration, and what it promises."""
    away = move.cards if isinstance(move, Discard) else tuple(state.put_away[state.declarer])
    holding = Holding([card for card in state.hands[state.declarer] if card not in away], away)
    named = state.namable(holding.hand, away)
    contract = max(
        (one for one in named if isinstance(move, Discard) or state.call_for(one) == move), key=holding.promise
    )
    return Plan(contract, away), holding.promise(contract) + holding.shape


def _tempered(paid: float, promise: float) -> float:
    return paid + TRUST * (promise - paid)


def _bar(state: Marias, call: str) -> float:
    """Each double so far has told of cards that the guesses know nothing of, and invites another."""
    part = Part(call.removeprefix(f"{DOUBLE}:"))
    first = DECLARERS_BAR if state.to_move == state.declarer else FLEK_BARS.get(part, DEFENDERS_BAR)
    return first + BAR_PER_DOUBLE * state.stakes.get(part, 0)


class MariasTactics(DeclarerTactics[Marias]):
    worst_score = -0.5

    def kind(self, state: Marias, move: Any) -> Hashable:
        """A seven may be announced, or be a quiet one."""
        if state.phase is not Phase.PLAY:
            return (move,)
        is_seven = isinstance(move, Card) and move.rank is Rank.SEVEN and state.trump is not None
        return (move,) if is_seven else super().kind(state, move)

    def gain(self, state: Marias, card: Card) -> int | None:
        is_paid_for = card in state.sevens or (card.rank is Rank.SEVEN and card.suit is state.trump)
        return None if is_paid_for else state.worth(card)

    def analyse(self, state: Marias, thinking: Thinking) -> Analysis[Any]:
        if thinking.level is Level.HARD and not state.result:
            if state.phase in (Phase.AUCTION, Phase.APPROVAL):
                return self._bids(state, thinking)
            if state.phase in (Phase.DISCARD, Phase.DECLARE):
                return self._plans(state, thinking)
            if state.phase is Phase.DOUBLING and state.stakes.keys() & {Part.GAME, Part.BETL}:
                return self._doubles(state, thinking)
        return super().analyse(state, thinking)

    def _bids(self, state: Marias, thinking: Thinking) -> Analysis[Any]:
        """Each guess takes up another talon, and plays what the twelve cards then look best for."""
        hand, unseen = state.hands[state.to_move], sorted(state.secrets(state.to_move))
        step, pay = state.step_in_question, self._rehearsal(state, thinking.rng)
        bar = CONTESTED_BAR if state.step > state.first_step else 0.0

        def declaring() -> float:
            thinking.rng.shuffle(unseen)
            cards = [*hand, *unseen[-2:]]
            plan, promise = likeliest_plan(cards, step, state.ceiling)
            if plan is None:
                return -RATES[Part.SEVENS]
            # One playout of a dear contract would drown all the others.
            if RATES[plan.contract.parts[0]] > RATES[Part.HUNDRED]:
                return promise
            paid = _tempered(pay(plan, cards, unseen), promise)
            # Nobody bids in the hope of a game in which the defence has most of the trumps.
            return (
                min(paid, promise) if sum(card.suit is plan.contract.trump for card in cards) < SOUND_TRUMPS else paid
            )

        def play_out(calls: Sequence[str]) -> list[float]:
            return [(bar if call == PASS else declaring()) / USUAL_SWING for call in calls]

        # A few poor talons must not talk it out of a bid that looks sound.
        head_starts = {call: max(self.liking(state, call), 0) / 2 for call in state.moves()}
        return monte_carlo(head_starts, play_out, thinking, value=value_of_call)

    def _plans(self, state: Marias, thinking: Thinking) -> Analysis[Any]:
        """The discard and the contract are tried together. None is giving up."""
        cards = [*state.hands[state.declarer], *state.put_away[state.declarer]]
        unseen, pay = sorted(state.secrets(state.declarer)), self._rehearsal(state, thinking.rng)
        promises: dict[Plan | None, float] = dict(_plans_worth_trying(state))
        if FOLD in state.moves():
            promises[None] = -state.fine

        def move_of(plan: Plan | None) -> Move:
            if plan is None:
                return FOLD
            return state.call_for(plan.contract) if state.phase is Phase.DECLARE else Discard(plan.laid_away)

        planned = list(dict.fromkeys(map(move_of, promises)))
        promises |= (_plan_of(state, move) for move in self.widened(state, planned, thinking) if move not in planned)
        needed = {move_of(plan): plan for plan in sorted(promises, key=promises.__getitem__)}

        def play_out(plans: Sequence[Plan | None]) -> list[float]:
            thinking.rng.shuffle(unseen)
            pays = {plan: pay(plan, cards, unseen) if plan else -state.fine for plan in plans}
            return [_tempered(paid, promises[plan]) / USUAL_SWING for plan, paid in pays.items()]

        head_starts = {plan: FIRM / 2 * promise for plan, promise in promises.items()}
        for_plans = replace(thinking, also=tuple(needed[move] for move in thinking.also))
        for_plans.started = thinking.started
        best: dict[Move, Choice[Any]] = {}
        for choice in monte_carlo(head_starts, play_out, for_plans, value=value_of_call).choices:
            best.setdefault(move_of(choice.move), choice)
        return Analysis(choice._replace(move=move) for move, choice in best.items())

    def _rehearsal(self, state: Marias, rng: random.Random) -> Callable[[Plan, list[Card], list[Card]], float]:
        """What a plan for twelve cards brings the mover from each defender, who hold the first of the others."""
        seat, size = state.to_move, state.hand_size

        @cache
        def table(contract: Contract) -> tuple[ContractPlayout, Till]:
            start = state.copy()
            start.declarer = seat
            start.declare(contract, Referee(LooseChance(rng)))
            start.start_play()
            playout = self.playout(start)
            return playout, Till(start, playout)

        def pay(plan: Plan, cards: list[Card], others: list[Card]) -> float:
            playout, till = table(plan.contract)
            mask = playout.bits.of
            hands = [mask(others[:size]), mask(others[size : 2 * size])]
            hands.insert(seat, mask(cards) ^ mask(plan.laid_away))
            taken = playout.played_out(hands)
            paid = till.pay(hands, taken, till.points(taken))
            return LOSS_WEIGHTS[plan.contract.parts[0]] * paid if paid < 0 else paid

        return pay

    def _doubles(self, state: Marias, thinking: Thinking) -> Analysis[Any]:
        """One playout serves all calls. A hundred, a durch and two sevens are too hard to guess at to be judged so.

        A seven goes by rule of thumb too: whether it lives depends too much on who sees the cards.
        """
        hopeful = (call for call in state.moves() if call != PASS and self.liking(state, call) > -FIRM * HOPELESS)
        calls = self.widened(state, [PASS, *hopeful], thinking)
        starts = {call: self.at_first_lead(state, call, thinking.rng) for call in calls}
        playout = self.playout(starts[PASS])
        guesses, tills = self.guesses(state, playout, thinking), {call: Till(starts[call], playout) for call in calls}
        sign, unit = 1 if state.to_move == state.declarer else -1, 2 * state.stake
        bars = {call: 0 if call == PASS else _bar(state, call) * (starts[call].stake - state.stake) for call in calls}
        if FLEK_SEVEN in calls:
            tills[FLEK_SEVEN] = tills[PASS]
            bars[FLEK_SEVEN] = -tanh(self._urge(state, Part.SEVEN) / 2) * (starts[FLEK_SEVEN].stake - state.stake)

        def play_out(calls: Sequence[Any]) -> list[float]:
            hands, _ = guesses.guess()
            taken = playout.played_out(hands)
            points = tills[PASS].points(taken)
            return [(sign * tills[call].pay(hands, taken, points) - bars[call]) / unit for call in calls]

        return monte_carlo(dict.fromkeys(calls, 0.0), play_out, thinking, value=value_of_call)

    def bid_margin(self, state: Marias, call: str) -> float:
        holding = Holding(state.hands[state.to_move])
        return max((holding.promise(contract, TALON_HELP) for contract in state.biddable(holding.hand)), default=-FIRM)

    def liking_for_call(self, state: Marias, call: Any) -> float:
        hand = state.hands[state.to_move]
        if state.phase is Phase.CHOICE:
            return FIRM * liking_for_choice(hand, call)
        if state.phase is Phase.APPROVAL:
            return 0 if call == PASS else FIRM if self.bid_margin(state, call) >= 0 else -FIRM
        if isinstance(call, Discard):
            return FIRM * _plan_of(state, call)[1]
        if call == FOLD:
            return -FIRM * MISTAKE
        if state.phase is Phase.DECLARE:
            return 2 * Holding(hand, state.put_away[state.to_move]).promise(_plan_of(state, call)[0].contract)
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
            return sum(Rank.ACE in ranks for ranks in holding.ranks) - 2.5 - doubles
        if part in (Part.HUNDRED, Part.HUNDRED_AGAINST):
            trumps = holding.ranks[suits[0]]
            return len(trumps & {Rank.KING, Rank.QUEEN}) * 2 + len(trumps) - 3.5 - doubles
        if part in (Part.SEVEN, Part.SEVEN_AGAINST):
            return holding.against_seven(suits[0], with_hundred=Part.HUNDRED in state.stakes) - FLEK_SEVEN_BAR - doubles
        return holding.margin(part, suits[:1]) - FLEK_MARGINS[part] - doubles

    def hand_margin(self, state: Marias, hand: Sequence[Card]) -> float:
        """A hundred's marriage does not add up suit by suit, so a game stands in."""
        assert state.contract
        parts, suits = state.contract.parts, state.contract.suits
        if Part.BETL in parts:
            lead = (state.tricks[0][1] if state.tricks else state.trick)[:1]
            return betl_margin(betl_risk([card for card in hand if card not in dict(lead).values()]))
        if not suits or Part.SEVENS in parts:
            return Holding(hand).margin(parts[0], suits)
        if Part.SEVEN in parts and Part.GAME in parts:
            return Holding(hand).margin(Part.SEVEN, suits)
        if Part.HUNDRED in parts:
            return Holding(hand).margin(Part.GAME, suits) - HUNDRED_EXTRA
        extra = (BID_GAME_EXTRA if state.step else UNBID_GAME_EXTRA) + EXTRA_PER_RE * (state.stakes[Part.GAME] // 2)
        return Holding(hand).margin(Part.GAME, suits) - extra

    def playout(self, state: Marias) -> ContractPlayout:
        playout = ForAllTricks(state) if Part.DURCH in state.stakes else super().playout(state)
        if state.sevens:
            playout.kept = [playout.bits.of(state.sevens[: max(size - 1, 0)]) for size in range(state.hand_size + 1)]
        return playout

    def at_first_lead(self, state: Marias, call: Any, rng: random.Random) -> Marias:
        """Even a game that would be paid without play is tried out."""
        state = state.copy()
        state.pays_undoubled_game = False
        return super().at_first_lead(state, call, rng)

    def judge(self, state: Marias, playout: ContractPlayout, *, is_chosen: bool) -> Judge:
        unit = 2 * state.stake if is_chosen else USUAL_SWING
        till = Till(state, playout)

        def judge(hands: list[int], talon: int, taken: list[Taken]) -> float:
            points = till.points(taken)
            share = len(taken) / 10 if state.trump is None else points / ALL_POINTS
            return till.pay(hands, taken, points) / unit + MARGIN_WEIGHT * share

        return judge

    def motive_of_call(self, state: Marias, move: Any) -> Message:
        return for_call(state, move)
