"""Bonaparte's public interface. Everything else in the package may change between releases."""

from bonaparte_tui.public import IllegalMove, Match, catalogue

__all__ = ["IllegalMove", "Match", "catalogue"]
