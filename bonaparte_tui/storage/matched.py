"""What the level `matched` knows of each person: it is worked out from their stored matches against it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean

from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.player import Level, Player, people
from bonaparte_tui.search.matching import FIRST_STRENGTH, next_strength
from bonaparte_tui.storage.database import StorageError
from bonaparte_tui.storage.rows import StoredMatch, Summary
from bonaparte_tui.storage.store import Store


def progress(game: Game, seats: Iterable[tuple[Summary, int]]) -> list[float]:
    """The strength after each of a person's matches of one game, which come the latest first; here the oldest is."""
    found: list[float] = []
    for match, seat in reversed(list(seats)):
        strength = next((player.strength for player in match.players if player.strength is not None), None)
        winners = match.winners or ()
        if strength is None or match.to_move is not None or (match.helped and seat in winners):
            continue
        if seat in winners or not any(winner in people(match.players) for winner in winners):  # or a friend won
            found.append(next_strength(game.levels, strength, float(seat in winners) if winners else 0.5, len(found)))
    return found


def percentages(game: Game, strengths: Iterable[float]) -> list[int]:
    """On a scale where the game's highest level is 100. A game of one level has no scale."""
    top = len(game.levels) - 1
    return [round(100 * strength / top) for strength in strengths] if top else []


def _strength_for(game: Game, player: Player, matches: Sequence[Summary]) -> float:
    seats = (
        (match, seat)
        for match in matches
        for seat in people(match.players)
        if match.players[seat].name.casefold() == player.name.casefold()
    )
    return [FIRST_STRENGTH, *progress(game, seats)][-1]


def match_bots_to_people(store: Store, stored: StoredMatch) -> None:
    """Once, before the first move: a match keeps its strength to the end. Several people get their mean."""
    game, players = stored.match.game, stored.players
    if stored.id is not None or not any(player.level is Level.MATCHED for player in players):
        return
    try:
        matches = store.summaries(game=game.id)
    except StorageError as error:
        store.report(error.message)
        matches = []
    theirs = [_strength_for(game, players[seat], matches) for seat in people(players)]
    strength = round(fmean(theirs or [FIRST_STRENGTH]), 3)
    stored.players = [replace(each, strength=strength) if each.level is Level.MATCHED else each for each in players]
