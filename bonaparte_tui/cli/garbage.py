"""How seldom, and among what, garbage is collected."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# Collecting garbage after every 700 new objects, as Python does, slows the bots' search.
YOUNG_OBJECTS = 50_000


@contextmanager
def here_to_stay() -> Iterator[None]:
    """For imports. Modules never become garbage, so no collection need look through them, now or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
