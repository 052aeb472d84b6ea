"""How a bot chooses its stick. Its hand is as steady as anybody's: the levels differ only in judgement."""

from bonaparte_tui.engine.tactics import Level, Tactics, Thinking
from bonaparte_tui.games.mikado.quick_eye import QuickEye
from bonaparte_tui.games.mikado.state import DROP, Action, Mikado
from bonaparte_tui.kit.sticks import Sort, Stick

TOOL = 10  # what the first yellow stick is worth beyond its points
TURN_SHARE = 0.4  # of the points in the heap, what keeping the turn is worth
POOR_ODDS = 85  # a heap dropped anew usually has something better
WITHIN_REACH = 10
UNSURE = {Level.EASY: 50, Level.MEDIUM: 15, Level.HARD: 0}  # by how much a solo player misjudges the odds
MISCOUNT = {Level.EASY: 10.0, Level.MEDIUM: 4.0, Level.HARD: 1.0}  # in points, for a heap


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


class SoloTactics(Tactics[Mikado, Action]):
    def choose(self, state: Mikado, thinking: Thinking) -> Action:
        """Points mean nothing here, but the first yellow stick makes all the rest easier."""
        wants_tool = thinking.level is Level.HARD and not state.owns(0, Sort.YELLOW)
        gains = _gains(state) if wants_tool else dict.fromkeys(state.pile.lies, 0.0)
        unsure = UNSURE[thinking.level]
        return max(gains, key=lambda stick: state.odds(stick) + gains[stick] / 4 + thinking.rng.uniform(0, unsure))


class QuickEyeTactics(Tactics[QuickEye, str]):
    def choose(self, state: QuickEye, thinking: Thinking) -> str:
        error = MISCOUNT[thinking.level]
        return max(state.actions(), key=lambda heap: state.total(int(heap) - 1) + thinking.rng.gauss(0, error))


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
