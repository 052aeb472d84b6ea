import asyncio
from itertools import count

from textual import timer
from textual.app import App

from bonaparte_tui.ui.pending import Pending


async def test_a_short_pause_ends_although_the_process_stalls_as_it_begins(monkeypatch):
    async with App().run_test() as pilot:
        ended = asyncio.Event()
        with monkeypatch.context() as patch:
            patch.setattr(timer._time, "get_time", count(timer._time.get_time(), 0.01).__next__)
            Pending(pilot.app).pause(0, ended.set)
            await asyncio.sleep(0)
        await asyncio.wait_for(ended.wait(), 10)
        assert ended.is_set()
