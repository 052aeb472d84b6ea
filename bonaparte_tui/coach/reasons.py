"""Why a move is good or bad: what the game says of it, and how the search ranks it."""

from dataclasses import replace
from typing import Any, NamedTuple

from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.gesture import in_order
from bonaparte_tui.engine.message import Message, Value, msg
from bonaparte_tui.engine.state import State
from bonaparte_tui.search.analysis import Analysis, Choice, Playouts, Proof
from bonaparte_tui.search.levels import as_known, tactics_of
from bonaparte_tui.search.thinking import Thinking

LINES = 3
ALIKE = 0.02  # of a result: moves that differ by less are about as good
CLEAR_GAP = 0.05  # from which a hint also says what is wrong with the next best move
SURE = 2.5  # standard errors, beyond which a gap between playouts is not put down to noise


class Advice(NamedTuple):
    move: str
    name: Value  # as a person would say it
    picks: tuple[str, ...]
    value: float
    loss: float  # how far it is behind the best move; 0 where that is within the search's noise
    reason: Message
    motive: Message | None  # the game's part of the reason
    is_measured: bool  # a rule of thumb ranks the moves, but does not know who is ahead


def advise(game: Game, true_state: State[Any], thinking: Thinking, lines: int = LINES) -> list[Advice]:
    """The best moves and those in `thinking.also`, the best first, from what the seat to move may know."""
    thinking = replace(thinking, lines=lines)
    tactics, state = tactics_of(game), as_known(true_state, thinking)
    is_pause = state.is_interval and len(state.actions()) == 1  # between deals a bot has nothing to weigh
    analysis = Analysis.even(state.actions()) if is_pause else tactics.analyse(state, thinking)
    kept = [each for place, each in enumerate(analysis.choices) if place < thinking.lines or each.move in thinking.also]
    motives = [None if is_pause else tactics.motive(state, choice) for choice in kept]

    def advice(choice: Choice[Any], motive: Message | None) -> Advice:
        if choice is analysis.best:
            drawback = next((other for other in motives[1:2] if other != motive), None)
            verdict = _of_the_best(state, analysis.choices[:lines], drawback)
        else:
            verdict = _of_another(state, choice, analysis.best)
        reason = msg("coach.reason", motive=motive, verdict=verdict) if motive else msg("coach.bare", verdict=verdict)
        picks = tuple(in_order(state.gesture(choice.move)))
        value, loss = min(each.value for each in kept[: kept.index(choice) + 1]), _loss(choice, analysis.best)
        name = _name(state, choice.move, picks)
        return Advice(state.text(choice.move), name, picks, value, loss, reason, motive, choice.evidence is not None)

    return list(map(advice, kept, motives))


def _loss(choice: Choice[Any], best: Choice[Any]) -> float:
    gap = best.value - choice.value
    return gap if gap > (SURE * choice.evidence.error if isinstance(choice.evidence, Playouts) else 0) else 0.0


def _of_the_best(state: State[Any], ranked: list[Choice[Any]], drawback: Message | None) -> Message:
    best, *others = ranked
    if len(state.actions()) == 1:
        return msg("coach.verdict.only")
    if isinstance(best.evidence, Proof) and best.value in (0, 1):
        return _proved(state, best.value, best.evidence)
    if not others:
        return msg("coach.verdict.best")
    runner_up, loss = others[0], _loss(others[0], best)
    if loss < ALIKE:
        return msg("coach.verdict.close")
    if best.evidence is None:
        return msg("coach.verdict.thumb")
    if drawback and loss >= CLEAR_GAP:
        return msg("coach.verdict.unlike", drawback=drawback, own=_percent(best), other=_percent(runner_up))
    key = "coach.verdict.tried" if isinstance(best.evidence, Playouts) else "coach.verdict.ahead"
    return msg(key, own=_percent(best), other=_percent(runner_up))


def _proved(state: State[Any], value: float, proof: Proof) -> Message:
    if not value:
        return msg("coach.verdict.lost_alone" if state.players == 1 else "coach.verdict.lost")
    if state.players == 1:
        return msg("coach.verdict.solvable")
    if proof.actions_left == 1:
        return msg("coach.verdict.won")
    if proof.actions_left and state.actions_are_turns and state.players == 2:
        return msg("coach.verdict.won_in", count=(proof.actions_left + 1) // 2)
    return msg("coach.verdict.winning")


def _of_another(state: State[Any], choice: Choice[Any], best: Choice[Any]) -> Message:
    if _loss(choice, best) < ALIKE:
        return msg("coach.verdict.as_good")
    if choice.evidence is None:
        return msg("coach.verdict.thumb_worse")
    if state.players == 1 and best.value == 1 and isinstance(choice.evidence, Proof):
        return msg("coach.verdict.unsolvable")
    return msg("coach.verdict.behind", own=_percent(choice), other=_percent(best))


def _percent(choice: Choice[Any]) -> int:
    return round(100 * choice.value)


def _name(state: State[Any], action: Any, picks: tuple[str, ...]) -> Value:
    """By the cards and the buttons that make it, or else as books write it."""
    known: dict[str, Value] = {str(thing): thing for thing in state.holding(state.to_move)}
    for made in range(len(picks)):
        known |= {button.pick: button.label for button in state.prompt(picks[:made]).buttons}
    if known.keys().isdisjoint(picks):
        return state.spoken(action)
    return msg("coach.picks", picks=tuple(known.get(pick, pick) for pick in picks))
