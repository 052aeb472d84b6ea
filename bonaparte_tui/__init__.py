"""Bonaparte's public interface. Everything else in the package may change between releases."""

from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = ["IllegalMove", "Match", "catalogue"]

if TYPE_CHECKING:
    from bonaparte_tui.public import IllegalMove, Match, catalogue
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use: the menu opens sooner without the bots.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from bonaparte_tui import public

        return getattr(public, name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
