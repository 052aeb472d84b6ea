"""Hosting from the arcade, and the command's complaints."""

import socket
import sys

import pytest

from bonaparte_tui import Match
from bonaparte_tui.cli.hosting import arcade_hosting, open_doors
from bonaparte_tui.cli.invocation import Invocation
from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.player import Player
from bonaparte_tui.host.party import Parting
from bonaparte_tui.storage.settings import Settings
from bonaparte_tui.storage.setups import company, recall_setup
from bonaparte_tui.storage.store import Store
from bonaparte_tui.storage.tournament import Tournament
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.wishes import SetUp, Start
from tests.support.guests import Visitor
from tests.support.pilot import arcade


def hosted(match=None, seats=None):
    call = Invocation(Store(), Settings(), Words("en"))
    return arcade(match, seats, "en", hosting=arcade_hosting(call, open_doors(call, None, 0, 0)))


def come(host, place, name):
    hosting = host.app.routes.table.hosting
    return Visitor(hosting._reception, hosting.party.guests[place], name=name)


async def test_the_room_sees_free_codes_then_a_table_without_secrets_and_the_host_has_the_say():
    async with hosted(Match("prsi", 3, seed=3), ["guest", "guest", "easy"]) as host:
        party = host.app.routes.table.hosting.party
        codes = [guest.code for guest in party.guests]
        await host.sees(
            *(f"/{code}" for code in codes), f"{codes[0]}@127.0.0.1", "█▀▀▀▀▀█", "SHA256:", "Only this computer"
        )
        eva = come(host, 0, "Eva")
        await host.sees("Eva  is here")
        assert codes[0] not in host.screen_text()
        jan = come(host, 1, "Jan")
        await host.sees("Eva is to move")
        assert host.table.view.seat is None and not host.table.hand
        await host.press("i", "h", "b")
        await host.until(lambda: host.match.steps)
        await jan.sees("A bot plays for Eva", "h hint")
        await host.press("b", "w", "down", "enter")
        assert eva.parting is Parting.WITHDRAWN and not party.controller.lent
        await host.sees(party.guests[0].code)
        await host.press("x", "down", "enter")
        await host.until(lambda: jan.parting is Parting.CLOSED)
        assert host.app.routes.table.hosting is None


async def test_a_company_goes_from_the_set_up_to_a_rematch_another_game_and_a_tournament(tireless):
    async with hosted() as host:
        host.app.screen.request(SetUp(find_game("dama")))
        await host.sees("Seat 2")
        seats = host.app.screen._seats
        seats[0].name_field.value = "Eva"
        seats[1].kind.select("guest")
        await host.press("enter")
        await host.sees("free seat")
        keeper, jan = host.app.routes.table, come(host, 0, "Jan")
        await host.sees("Eva: ")
        await host.play("a3-b4")
        await jan.hand.at_table(keeper.controller)
        await jan.hand.play("b6-a5")
        await host.press("x", "down", "enter")
        await jan.tap_text("Rematch")
        await host.sees("For a rematch: Jan")
        await host.click_text("Rematch")
        await jan.sees("Jan: ")

        host.app.screen.request(Start(find_game("prsi")))
        await jan.sees("Prší")
        assert {player.name: player.kind for player in keeper.controller.stored.players} == {
            "Eva": "human",
            "Jan": "guest",
        }
        await host.press("q", "down", "enter")
        await jan.sees("setting up the next match")

        store = host.app.context.store
        tournament = Tournament.begin(store, [Player(name="Jan"), Player(name="Eva")], [find_game("mlyn")])
        host.app.screen.request(tournament.match_at(store, 0))
        await jan.sees("Morris", "Jan: ")
        assert len(keeper.hosting.party.guests) == 1
    assert jan.parting is Parting.CLOSED
    assert company(Store()) == ["Eva"]
    assert not any(player.is_guest for player in recall_setup(Store(), find_game("dama"))[1]), "it would listen unasked"


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("", 2, "--resume"),
        ("prsi --resume", 2, "--resume"),
        ("prsi --seats hard,hard", 2, "must be a guest's"),
        ("prsi --seats human,guest", 2, "no screen"),
        ("prsi --listen nowhere", 2, "not an IP address"),
        ("prsi --web-port 70000", 2, "not a port"),
        ("--resume", 1, "no unfinished match"),
        ("--resume 7", 1, "7"),
    ],
)
def test_the_command_says_what_is_wrong(run, arguments, status, said):
    assert said in run("host", "--json", *arguments.split(), status=status)


def test_a_port_in_use_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert str(port) in run("host", "prsi", "--json", "--web-port", 0, "--ssh-port", port, status=1)


def test_without_the_extra_it_says_how_to_install_it(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncssh", None)
    assert "bonaparte-tui[host]" in run("host", "prsi", "--json", status=1)
