"""Every game through the real table at 80×24, by keys alone and by the mouse alone."""

import pytest

from bonaparte_tui.engine.chance import RecordedChance
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.storage.settings_editing import save_settings
from bonaparte_tui.storage.store import Store
from bonaparte_tui.text.labels import result_text
from bonaparte_tui.ui.screens.replay import ReplayScreen
from bonaparte_tui.ui.widgets.canvas_view import CanvasView
from bonaparte_tui.ui.widgets.table_view import Phase
from tests.conformance.walk import every_game
from tests.support.matches import golden
from tests.support.pilot import arcade
from tests.support.secrets import watch_for_secrets

OPENING, ENDING = 4, 4


async def undo_replay_and_resume(person, first_move):
    await person.press("u")
    await person.play(first_move)
    kept = person.app.routes.table.controller.stored
    await person.app.push_screen(ReplayScreen(kept))
    await person.press("right", "tab")
    person.app.routes.follow(Store().open(kept.id))
    await person.pilot.pause()


@every_game
@pytest.mark.parametrize("by", ["keys", "mouse"])
@pytest.mark.parametrize("whole", [False, pytest.param(True, marks=pytest.mark.slow)], ids=["ends", "whole"])
async def test_the_golden_match_is_played_to_its_end(game, by, whole, monkeypatch):
    """Without --slow, the middle of the match is played behind the screen's back."""
    entry = golden(game.id)[-1]
    record, moves = entry["record"], entry["record"]["moves"]
    match = LiveMatch(game, game.setup(record["players"], record["options"]), RecordedChance(record["seed"]))
    save_settings(timing=False)
    if game.hidden and by == "keys":
        watch_for_secrets(monkeypatch)
    async with arcade(match, language="cs" if by == "keys" else "en") as person:
        skipped = range(0) if whole else range(OPENING, len(moves) - ENDING)
        for number, move in enumerate(moves):
            if number == 1 and game.hidden and by == "keys":
                await undo_replay_and_resume(person, moves[0])
                match = person.match
            if number not in skipped:
                await person.play(move, by)
                continue
            match.play(match.action_for(move))
            if number == skipped[-1]:
                person.app.routes.table.controller.go_on()
        await person.wait_for_turn()
        assert person.table.phase is Phase.OVER
        assert list(match.state.outcome().winners) == entry["winners"]
        assert result_text(match.state.outcome(), person.table.words)[:60] in person.screen_text()
        assert "…" not in str(person.table.title_bar.canvas)
        assert not any(view.canvas.clipped for view in person.app.screen.query(CanvasView))
