"""`bonaparte host`: a table for guests at their own devices."""

import asyncio
import json
import sys
from argparse import Namespace
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bonaparte_tui.cli.arcade import has_screen, open_arcade
from bonaparte_tui.cli.choices import game_and_setup, seat_kinds
from bonaparte_tui.cli.crash import crash_report
from bonaparte_tui.cli.hosting import arcade_hosting, open_doors
from bonaparte_tui.cli.invocation import Invocation
from bonaparte_tui.cli.leaving import secure
from bonaparte_tui.cli.output import complain
from bonaparte_tui.engine.message import BadInput, WrongUse
from bonaparte_tui.engine.player import Player, people
from bonaparte_tui.play.starting import new_match
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.storage.setups import company

if TYPE_CHECKING:
    from bonaparte_tui.host.doors import Doors

LATEST = 0  # `--resume` without a match


def run(arguments: Namespace, call: Invocation) -> None:
    stored = _new(arguments, call) if arguments.resume is None else _resumed(arguments, call)
    if not (arguments.json or has_screen()):
        raise WrongUse("host.error.no_screen")
    doors = open_doors(call, arguments.listen, arguments.web_port, arguments.ssh_port)
    if arguments.json:
        _serve(call, doors, stored, hints=arguments.hints)
    else:
        hosting = arcade_hosting(call, doors, hints=arguments.hints)
        open_arcade(call, stored, hosting)


def _new(arguments: Namespace, call: Invocation) -> StoredMatch:
    if arguments.game is None:
        raise WrongUse("host.error.game_or_resume")
    players = [] if arguments.seats is None else [Player.of_kind(kind) for kind in seat_kinds(arguments)]
    game, setup = game_and_setup(arguments, len(players) or None)
    players = players or [Player(is_guest=True)] * setup.players
    own = [seat for seat in people(players) if not players[seat].is_guest]
    if len(own) == len(people(players)):
        raise WrongUse("host.error.no_guest")
    if own and arguments.json:
        raise WrongUse("host.error.no_own_seat")
    if len(own) == 1:
        players[own[0]] = Player(name=company(call.store)[0])
    return new_match(game, setup, players, arguments.seed)


def _resumed(arguments: Namespace, call: Invocation) -> StoredMatch:
    """All its people become guests, if it had none or the host has no screen."""
    if (
        any(given is not None for given in (arguments.game, arguments.seats, arguments.seed, arguments.position))
        or arguments.option
    ):
        raise WrongUse("host.error.game_or_resume")
    match_id = arguments.resume
    if match_id == LATEST:
        unfinished = [match for match in call.store.summaries(unfinished=True) if people(match.players)]
        hosted = [match for match in unfinished if any(player.is_guest for player in match.players)]
        if not unfinished:
            raise BadInput("cli.nothing_to_resume")
        match_id = (hosted or unfinished)[0].id
    stored = call.store.open(match_id)
    if stored.match.to_move is None:
        raise BadInput("host.error.finished", id=str(match_id))
    if not people(stored.players):
        raise BadInput("host.error.no_guest")
    if arguments.json or not any(player.is_guest for player in stored.players):
        stored.players = [replace(player, is_guest=not player.level) for player in stored.players]
    return stored


def _serve(call: Invocation, doors: "Doors", stored: StoredMatch, *, hints: bool) -> None:
    from bonaparte_tui.host.serving import Server
    from bonaparte_tui.ui.app import THREAD_SWITCH_SECONDS
    from bonaparte_tui.ui.context import Context

    async def serve() -> None:
        try:
            server.stop_on_signals()
            await server.open(stored)
            call.match_id = stored.id
            print(json.dumps(server.invitations()), flush=True)
            if doors.place.address is None and not doors.is_at_home:
                complain(doors.reach, call.words)
            await server.until_stopped()
        finally:
            await server.close()

    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    context = Context(call.store, call.settings, call.words.language)
    tell = partial(complain, words=call.words)
    server = Server(context, doors, tell, partial(crash_report, call=call), hints=hints)
    asyncio.run(serve())
    for autosave in server.autosaves:
        secure(autosave)
