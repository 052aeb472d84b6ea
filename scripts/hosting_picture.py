"""Renews screenshots/hosting.png: the host's screen, and a phone both ways up. It listens on the loopback address."""

import asyncio
import io
import os
import shutil
import tempfile
from pathlib import Path

from picture import picture
from PIL import Image, ImageDraw
from playwright.async_api import Browser, Page, async_playwright

from bonaparte_tui.cli.hosting import arcade_hosting, open_doors
from bonaparte_tui.cli.invocation import Invocation
from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.player import Player
from bonaparte_tui.play.starting import new_match
from bonaparte_tui.storage.settings import Settings
from bonaparte_tui.storage.store import Store
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui.app import Arcade
from bonaparte_tui.ui.context import Context

TARGET = Path(__file__).parent.parent / "screenshots" / "hosting.png"
FLAGS = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update")
GAP, BEZEL = 24, 12


async def phone(browser: Browser, url: str, name: str, width: int, height: int) -> Page:
    size = {"width": width, "height": height}
    context = await browser.new_context(viewport=size, has_touch=True, is_mobile=True, device_scale_factor=3)
    page = await context.new_page()
    await page.goto(url)
    await page.fill("#name", name)
    await page.tap("button")
    return page


def framed(shot: Image.Image, scale: float) -> Image.Image:
    shot = shot.resize((round(shot.width * scale), round(shot.height * scale)), Image.Resampling.LANCZOS)
    frame = Image.new("RGBA", (shot.width + 2 * BEZEL, shot.height + 2 * BEZEL))
    ImageDraw.Draw(frame).rounded_rectangle((0, 0, *frame.size), 2 * BEZEL, "#555b66")
    frame.paste(shot, (BEZEL, BEZEL))
    return frame


async def main() -> None:
    store, game = Store(), find_game("prsi")
    call = Invocation(store, Settings(), Words("en"))
    stored = new_match(game, game.setup(4), [Player.of_kind(kind) for kind in ("guest", "guest", "guest", "hard")], 5)
    doors = open_doors(call, "127.0.0.1")
    context = Context(store, Settings(), "en", pace=0, patience=60)
    app = Arcade(context, stored, (), arcade_hosting(call, doors))
    async with app.run_test(size=(80, 24)) as pilot, async_playwright() as driver:
        await pilot.pause()
        browser = await driver.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        first, second, _ = map(doors.url, app.routes.table.hosting.party.guests)
        pages = await phone(browser, second, "Jan", 800, 350), await phone(browser, first, "Eva", 390, 700)
        await asyncio.sleep(5)
        sideways, upright = [Image.open(io.BytesIO(await page.screenshot())) for page in pages]
        hosts = picture(app.screen)
    sideways = framed(sideways, (hosts.width - 2 * BEZEL) / sideways.width)
    height = hosts.height + GAP + sideways.height
    upright = framed(upright, (height - 2 * BEZEL) / upright.height)
    whole = Image.new("RGBA", (hosts.width + GAP + upright.width, height))
    for part, place in ((hosts, (0, 0)), (sideways, (0, hosts.height + GAP)), (upright, (hosts.width + GAP, 0))):
        whole.paste(part, place)
    whole.quantize(255, dither=Image.Dither.NONE).save(TARGET, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BONAPARTE_HOME"] = home
        asyncio.run(main())
