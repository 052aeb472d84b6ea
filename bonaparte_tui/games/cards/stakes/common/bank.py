"""The stakes of a game against the dealer's bank, which pays even money."""

from collections.abc import Mapping

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.common.chip_game import STAKES, ChipGame


def stakes_open(game: ChipGame) -> list[str]:
    return [str(stake) for stake in STAKES if stake <= game.chips.purses[game.to_move]]


def stake_refusal(game: ChipGame, pick: str) -> Message | None:
    if not pick.isdecimal() or pick in stakes_open(game):
        return None
    return msg("stakes.stake_range", count=len(stakes_open(game)))


def settle(game: ChipGame, odds: Mapping[int, int], referee: Referee) -> None:
    for seat in game.punters:
        key = {1: "stakes.wins", 0: "stakes.keeps", -1: "stakes.loses"}[odds[seat]]
        referee.say(key, seat=seat, count=game.chips.stakes[seat])
        game.chips = game.chips.settled(seat, game.dealer, odds[seat])
    game.close_deal([seat for seat in game.seated if game.gain(seat) > 0], referee)
