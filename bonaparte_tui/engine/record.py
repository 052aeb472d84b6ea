"""A match as JSON-ready data, and back. docs/interface.md describes the format."""

import copy
from typing import Any

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.ending import Ending, Way
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.engine.message import BadInput

FORMAT = 2  # adds `ending`. A record without one is written as format 1, which every release opens
FIELDS: dict[str, tuple[type, ...]] = {
    "format": (int,),
    "game": (str,),
    "revision": (int,),
    "players": (int,),
    "options": (dict,),
    "position": (str, type(None)),
    "seed": (int,),
    "moves": (list,),
    "chance": (list,),
}


def to_record(match: LiveMatch) -> dict[str, Any]:
    if not match.has_past:
        raise BadInput("error.resampled_record")
    record = {
        "format": FORMAT if match.ending else 1,
        "game": match.game.id,
        "revision": match.setup.revision,
        "players": match.setup.players,
        "options": dict(match.setup.options),
        "position": match.setup.position,
        "seed": match.chance.seed,
        "moves": [step.text for step in match.steps],
        "chance": [copy.copy(draw) for draw in match.chance.draws[: match.chance.used]],
    }
    if match.ending:
        record["ending"] = {"way": str(match.ending.way), "loser": match.ending.loser}
    return record


def from_record(record: object) -> LiveMatch:
    """Replay a record, checking every move and every draw."""
    fields = _checked(record)
    try:
        game = find_game(fields["game"])
        setup = game.setup(fields["players"], fields["options"], fields["position"])
    except BadInput as error:
        raise BadInput("error.record_setup", reason=error.message) from None
    if fields["revision"] > game.revision:
        raise BadInput("error.record_newer")
    chance = RecordedChance(fields["seed"], map(copy.copy, fields["chance"]))
    match = LiveMatch(game, setup._replace(revision=fields["revision"]), chance)
    for number, text in enumerate(fields["moves"], start=1):
        try:
            match.play(match.action_for(text))
        except BadInput as error:
            raise BadInput("error.record_move", number=number, reason=error.message) from None
    if chance.used != len(fields["chance"]):
        raise BadInput("error.record_draws", given=len(fields["chance"]), used=chance.used)
    if fields["format"] > 1 and "ending" in fields:
        match.ending = _ending(fields["ending"], match)
    return match


def _ending(given: object, match: LiveMatch) -> Ending:
    losses = [Ending(way, seat) for way in (Way.RESIGNED, Way.REPORTED) for seat in range(match.setup.players)]
    for ending in (*losses, Ending(Way.AGREED), Ending(Way.REPORTED)):
        if given == {"way": ending.way, "loser": ending.loser} and match.to_move is not None:
            return ending
    raise BadInput("error.record_field", name="ending")


def _checked(record: object) -> dict[str, Any]:
    if not isinstance(record, dict) or "format" not in record:
        raise BadInput("error.not_a_record")
    if type(record["format"]) is int and record["format"] > FORMAT:
        raise BadInput("error.record_newer")
    for name, kinds in FIELDS.items():
        if name not in record or type(record[name]) not in kinds:
            raise BadInput("error.record_field", name=name)
    numbers = (number for draw in record["chance"] for number in (draw if type(draw) is list else [draw]))
    sound = {
        "format": record["format"] >= 1,
        "revision": record["revision"] >= 1,
        "moves": all(type(move) is str for move in record["moves"]),
        "chance": all(type(number) is int for number in numbers),
    }
    for name, is_sound in sound.items():
        if not is_sound:
            raise BadInput("error.record_field", name=name)
    return record
