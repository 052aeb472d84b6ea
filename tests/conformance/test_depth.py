"""A reader should not have to climb a tower of classes to learn a game's rules."""

from bonaparte_tui import Match
from bonaparte_tui.engine.catalogue import games
from tests.support.matches import state_of

MOST_CLASSES = 6  # with the game's own and `State`


def test_no_game_inherits_through_too_many_classes():
    lineages = {game.id: type(state_of(Match(game.id, seed=1))).__mro__ for game in games()}
    ours = {
        game: [each.__name__ for each in lineage if each.__module__.startswith("bonaparte_tui.")]
        for game, lineage in lineages.items()
    }
    assert {game: names for game, names in ours.items() if len(names) > MOST_CLASSES} == {}
