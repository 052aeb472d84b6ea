"""The field at the right end of a title bar."""

from textual.widgets import Input

from bonaparte_tui.ui.widgets.bars import FIELD_WIDTH


class SearchField(Input):
    SCOPED_CSS = False
    DEFAULT_CSS = f"""
    #search {{ width: {FIELD_WIDTH}; padding: 0 1; background: $panel; }}
    #search:focus {{ background: $secondary 45%; }}
    TitleBar #search {{ dock: right; }}
    """

    def __init__(self, placeholder: str = "") -> None:
        super().__init__(placeholder=placeholder, id="search", compact=True)
