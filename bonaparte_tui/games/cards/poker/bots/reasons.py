"""Why a wager or a draw is made."""

from collections.abc import Sequence

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.cards.bots.unseen import percent_unseen
from bonaparte_tui.games.cards.poker.bots.reading import LOW
from bonaparte_tui.games.cards.poker.common.betting import FOLD, RAISE, Poker
from bonaparte_tui.games.cards.poker.high_low_poker import HIGH_LOW
from bonaparte_tui.kit.cards import Card


def held_after(hand: Sequence[Card], move: str) -> list[Card]:
    held = list(hand)
    for name in move.split(":")[1:]:
        held.remove(next(card for card in held if str(card) == name))
    return held


def why_wager(state: Poker, move: str, share: float) -> Message:
    """`share` is what the hand can expect of the pot at a showdown, to judge by the betting."""
    verb, _, amount = move.partition(":")
    if verb == FOLD and not state.to_call:
        return msg("poker.why.needless_fold", pot=state.at_stake)
    if verb == RAISE and share < 1 / len(state.live):
        verb = "bluff"
    needed = round(100 * state.to_call / (state.at_stake + state.to_call))
    return msg(f"poker.why.{verb}", count=int(amount or state.to_call), percent=round(100 * share), needed=needed)


def why_draw(state: Poker, move: str) -> Message:
    hand = state.hands[state.to_move]
    held, now = held_after(hand, move), state.strength_of(hand)
    name, count = msg(f"poker.kind.{now.kind.name.lower()}"), len(hand) - len(held)
    if not count:
        return msg("poker.why.stands", hand=name)
    is_kept = any(not card.is_joker for card in held) and state.strength_of(held).height >= now.height
    if now.kind and not is_kept:
        return msg("poker.why.breaks", hand=name)
    if state.rules is HIGH_LOW and not now.kind and held and all(card.rank <= LOW for card in held):
        return msg("poker.why.low", count=count)
    if count == 1:
        percent = percent_unseen(state, lambda card: state.strength_of([*held, card]).height > now.height)
        return msg("poker.why.draws_one", percent=percent)
    return msg("poker.why.keeps" if now.kind else "poker.why.nothing", hand=name, count=count)
