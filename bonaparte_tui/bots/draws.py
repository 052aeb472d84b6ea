"""Whether a bot takes a draw."""

from bonaparte_tui.bots.decide import action_values
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.tactics import Search, Thinking

CLEARLY_AHEAD = 70  # in the units of `Tactics.evaluate`, where a man is about 100
LONG_MATCH = 60  # steps


def accepts_draw(match: LiveMatch, thinking: Thinking) -> bool:
    """The seat to move offers it. The bot agrees when it stands worse, or no better after a long fight."""
    tactics = match.game.new_tactics()
    if tactics.search is Search.MCTS:  # it has no judgement of a position
        return len(match.steps) >= LONG_MATCH
    offerer_ahead = max(action_values(match.state.copy(), tactics, thinking).values())
    return offerer_ahead >= (-CLEARLY_AHEAD / 2 if len(match.steps) >= LONG_MATCH else CLEARLY_AHEAD)
