"""Whole matches between a browser with touch, an SSH guest and a bot."""

import asyncio
import json
import random
import re
import signal
import subprocess
import sys

import pytest

from bonaparte_tui.play.controller import Waiting
from bonaparte_tui.storage.store import Store
from bonaparte_tui.text.words import Words
from tests.support.doors import phone, ssh
from tests.support.guests import Hand, any_move, match_of, served, until
from tests.support.terminal import COMMAND, terminal

ESCAPES = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]")


def latest_visit(guest):
    return guest.visits[-1].__self__


def written(card):
    """As the corner of a card has it, and as a sentence does."""
    words = Words("en")
    return words.of(card.corner) + card.sign.symbol, words.of(card)


def leaks(received, cards):
    text = ESCAPES.sub("", received)
    return [card for card in cards if any(re.search(rf"(?<!\w){re.escape(form)}", text) for form in written(card))]


@pytest.mark.parametrize(
    ("game", "seed"), [("prsi", 3), *(pytest.param(game, 1, marks=pytest.mark.slow) for game in ("prsi", "sedma"))]
)
async def test_a_phone_a_terminal_and_a_bot_play_a_match_and_no_byte_gives_a_card_away(game, seed, tireless):
    stored, rng = match_of(game, "guest", "guest", "easy", seed=seed), random.Random(1)
    async with served(stored) as server, phone() as eva:
        party, match, controller = server.party, stored.match, server.party.controller
        async with ssh(server.doors.command(party.guests[1])) as jan:
            await eva.sit_down(server.doors.url(party.guests[0]), "Eva")
            await jan.sees("What is your name?")
            jan.type("Jan\r")
            await eva.sees("Jan")
            phones = latest_visit(party.guests[0])
            assert 54 <= phones.terminal.size.width < 80
            hands = [
                Hand(phones, lambda x, y: eva.tap(x, y, phones.terminal.size)),
                Hand(latest_visit(party.guests[1]), jan.tap),
            ]
            for hand in hands:
                await hand.at_table(controller)
            await eva.page.wait_for_function("() => document.title.includes('Your turn')")
            never_shown = [set(match.state.secrets(seat)) for seat in (0, 1)]

            def note_what_is_shown():
                for seat, cards in enumerate(never_shown):
                    cards.intersection_update(match.state.secrets(seat))

            controller.listen(note_what_is_shown)
            await eva.sees(written(match.state.holding(0)[0])[0])
            assert leaks(eva.received, never_shown[1]), "the check finds a hand where there is one"
            while controller.waiting is not Waiting.NOTHING:
                for monitor, cards in zip((eva, jan), never_shown, strict=True):
                    assert leaks(monitor.received, cards) == []
                hand = next(hand for hand in hands if hand.table.view.is_asked)
                await hand.play(any_move(hand.table.view, rng))
                await until(lambda: controller.waiting in (Waiting.PERSON, Waiting.NOTHING))
            for monitor in (eva, jan):
                await monitor.sees("Rematch")
        assert await eva.page.evaluate("document.activeElement.tagName") == "BODY", "no keyboard has come up"

        phones._line.cut()
        await until(lambda: party.guests[0].visits and latest_visit(party.guests[0]) is not phones)
        upright = latest_visit(party.guests[0])
        await Hand(upright, None).at_table(controller)
        assert upright.app.screen.table.view.seat == 0
        await eva.page.set_viewport_size({"width": 750, "height": 340})
        await until(
            lambda: any(size.width >= 80 and size.height >= 24 for size in sizes(party.guests[0])),
            lambda: str(sizes(party.guests[0])),
        )
        origin = server.doors.url(party.guests[0]).rpartition("/")[0]
        assert all(url.startswith(origin) for url in eva.requested) and not eva.errors
    assert Store().open(stored.id).match.outcome() == match.outcome()


def sizes(guest):
    return [end.__self__.terminal.size for end in guest.visits]


@pytest.fixture
def host():
    started = []

    def host(*arguments):
        place = ("--listen", "127.0.0.1", "--web-port", "0", "--ssh-port", "0", "--json")
        started.append(
            subprocess.Popen(
                [*COMMAND, "host", *arguments, *place], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
            )
        )
        return started[-1], json.loads(started[-1].stdout.readline())

    yield host
    for process in started:
        process.kill()
        process.communicate()


async def test_a_killed_host_goes_on_with_the_match(host):
    process, printed = host("dama", "--seats", "guest,guest")
    assert [each["seat"] for each in printed["invitations"]] == [0, 1] and printed["watch"].startswith(
        "http://127.0.0.1:"
    )
    async with ssh(printed["invitations"][0]["ssh"]) as eva:
        await eva.sees("What is your name?")
        eva.type("Eva\r")
        await eva.sees("Eva: ")
        eva.type("/a3-b4\r")
        await until(lambda: Store().summaries()[0].moves == 1)
        process.kill()
    process, again = host("--resume")
    assert again["match"] == printed["match"]
    async with ssh(again["invitations"][1]["ssh"]) as jan:
        await jan.sees("What is your name?")
        jan.type("Jan\r")
        await jan.sees("Jan: ", "Away: Eva")
        process.send_signal(signal.SIGTERM)
        await jan.sees("closed the table")
    assert await asyncio.to_thread(process.communicate) == ("", "") and process.returncode == 0


async def test_a_host_who_plays_quits_with_a_guest_at_the_table_and_finds_the_terminal_as_it_was():
    place = ("--listen", "127.0.0.1", "--web-port", "0", "--ssh-port", "0")
    with terminal("host", "dama", "--seats", "guest,human", *place) as host:
        host.wait_for("@127.0.0.1", "SHA256")
        async with ssh(re.search(r"ssh -p \S+ \S+", host.text)[0]) as eva:
            await eva.sees("What is your name?")
            eva.type("Eva\r")
            await eva.sees("Eva: ")
            eva.type("/a3-b4\r")
            await asyncio.to_thread(host.wait_for, "Eva plays", "pick the piece")
            host.type("\x03")
            assert await asyncio.to_thread(host.exit_status) == 0
            await eva.sees("closed the table")
        assert host.is_as_it_was_found() and b"Traceback" not in host.output and b"Task" not in host.output


def test_the_arcade_imports_nothing_of_hosting():
    script = (
        "import sys, bonaparte_tui.cli.arcade, bonaparte_tui.ui.app, bonaparte_tui.ui.table_keeper; print(*sys.modules)"
    )
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    unwanted = ("bonaparte_tui.host", "aiohttp", "asyncssh", "ifaddr", "segno", "textual_serve")
    assert "bonaparte_tui.ui.table_keeper" in modules and not [name for name in modules if name.startswith(unwanted)]
