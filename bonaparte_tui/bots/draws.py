"""Whether a bot takes a draw."""

from bonaparte_tui.bots.alphabeta import alpha_beta
from bonaparte_tui.bots.expectimax import expectimax
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.tactics import Search, Thinking

CLEARLY_AHEAD = 70  # in the units of `Tactics.evaluate`, where a man is about 100
LONG_MATCH = 60  # steps


def accepts_draw(match: LiveMatch, thinking: Thinking) -> bool:
    """The seat to move offers it. The bot agrees when it stands worse, or no better after a long fight."""
    tactics = match.game.new_tactics()
    if tactics.search is Search.MCTS:  # it has no judgement of a position
        return len(match.steps) >= LONG_MATCH
    search = alpha_beta if tactics.search is Search.ALPHA_BETA else expectimax
    offerer_ahead = max(search(match.state.copy(), tactics, thinking).values())
    return offerer_ahead >= (-CLEARLY_AHEAD / 2 if len(match.steps) >= LONG_MATCH else CLEARLY_AHEAD)
