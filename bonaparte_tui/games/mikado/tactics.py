"""How a bot chooses its stick. Its hand is as steady as anybody's: the levels differ only in judgement."""

from bonaparte_tui.engine.tactics import Level, Tactics, Thinking
from bonaparte_tui.games.mikado.state import DROP, Action, Mikado
from bonaparte_tui.kit.sticks import Sort, Stick

TOOL = 10  # what the first yellow stick is worth beyond its points
TURN_SHARE = 0.4  # of the points in the heap, what keeping the turn is worth
POOR_ODDS = 85  # a heap dropped anew usually has something better
WITHIN_REACH = 10


class MikadoTactics(Tactics[Mikado, Action]):
    def choose(self, state: Mikado, thinking: Thinking) -> Action:
        odds = {stick: state.odds(stick) for stick in state.pile.lies}
        if thinking.level is Level.EASY:
            # A child is tempted by a valuable stick, even with something on it.
            tempting = [stick for stick in odds if odds[stick] >= WITHIN_REACH]
            return max(tempting or odds, key=lambda s: odds[s] * s.sort.points * thinking.rng.uniform(0.3, 1))
        if state.may_drop and max(odds.values()) < POOR_ODDS:
            return DROP
        if thinking.level is Level.MEDIUM:
            return max(odds, key=lambda stick: odds[stick] + thinking.rng.uniform(0, 15))
        gains, turn = _gains(state), TURN_SHARE * state.pile.points
        return max(odds, key=lambda stick: odds[stick] * (gains[stick] + turn))


def _gains(state: Mikado) -> dict[Stick, float]:
    """Each stick's points, and its share in uncovering those beneath it."""
    has_tool = state.owns(state.to_move, Sort.YELLOW)
    gains = dict.fromkeys(state.pile.lies, 0.0)
    for stick in state.pile.lies:
        worth = stick.sort.points + TOOL * (stick.sort is Sort.YELLOW and not has_tool)
        gains[stick] += worth
        on_top = state.pile.on_top_of(stick)
        for other in on_top:
            gains[other] += worth / (2 * len(on_top))
    return gains
