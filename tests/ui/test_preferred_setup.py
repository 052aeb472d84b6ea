"""The menu's better set-up, and the way back to the box's."""

import pytest

from bonaparte_tui import Match
from tests.support.pilot import arcade


@pytest.mark.parametrize(("keys", "legs"), [((), 2), (("p",), 1), (("p", "p"), 2)])
async def test_one_key_switches_between_our_options_and_the_publishers(keys, legs):
    async with arcade(language="en") as person:
        await person.press("/", *"divna")
        await person.sees("Odd Draughts")
        await person.press("tab", "s")
        await person.sees("We recommend other options")
        await person.press(*keys, "enter")
        await person.sees("White")
        assert person.app.routes.table.controller.match.setup.options["legs"] == legs
        assert ("Recommended variant" in person.screen_text()) == (legs == 2)


async def test_the_second_leg_starts_without_the_marks_of_the_first():
    match = Match("ovcinec", options={"legs": 2}, position="B:Wa4,a5,b4,b5,d1,e1,e2,e5,g4:Bc2,d6 | 1 59")
    async with arcade(match, language="en") as person:
        await person.play("d6xf4")
        assert {"d6", "f4"} <= person.table.view.marks()
        await person.play("swap")
        assert not person.table.view.marks()
