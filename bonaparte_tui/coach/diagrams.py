"""The pictures in a rule text. Each is a fenced block that names one of the guide's tables."""

from collections.abc import Sequence
from typing import NamedTuple

from bonaparte_tui.coach.staging import staged
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.player import Player, usual_players
from bonaparte_tui.engine.scene import Scene
from bonaparte_tui.scenes.backgammon import Tables
from bonaparte_tui.text.guides import Table, guide_of
from bonaparte_tui.text.plain import layout_lines
from bonaparte_tui.text.rulebook import DIAGRAM
from bonaparte_tui.text.words import Words


class Diagram(NamedTuple):
    scene: Scene
    players: Sequence[Player]
    marks: Sequence[str]
    notes: Sequence[Message]  # under the picture

    def plain(self, language: str) -> str:
        words = Words(language, self.players)
        things = tuple(mark.partition("#")[0] for mark in self.marks)  # the rest only tells like spots apart
        if isinstance(self.scene.layout, Tables):
            things = tuple(map(self.scene.layout.written, things))
        marked = [words("coach.diagram.marked", things=things)] if things else []
        return "\n".join(
            line.rstrip() for line in (*layout_lines(self.scene, words), *map(words.of, self.notes), *marked)
        )


def diagram(game: Game, table: Table) -> Diagram:
    match = staged(game, table)
    scene, notes = match.state.scene(table.seat), []
    if table.score:
        notes = [event.seen_by(table.seat) for event in (match.steps[-1].events if match.steps else ())]
        scored = ((seat, each.score) for seat, each in enumerate(scene.standings) if each.score != "")
        notes += (msg("coach.diagram.score", seat=seat, score=score) for seat, score in scored)
    return Diagram(scene, seated(match.setup.players, table.seat), table.mark, notes)


def seated(count: int, seat: int) -> list[Player]:
    """The learner in `seat`, among bots."""
    person, *bots = usual_players(count)
    return [*bots[:seat], person, *bots[seat:]]


def parts_of(game: Game, text: str) -> list[str | Diagram]:
    """Markdown and diagrams by turns."""
    pieces = DIAGRAM.split(text)
    return [diagram(game, guide_of(game).tables[piece]) if place % 2 else piece for place, piece in enumerate(pieces)]


def with_fresh_diagrams(game: Game, text: str, language: str) -> str:
    tables = guide_of(game).tables
    return DIAGRAM.sub(
        lambda found: f"```diagram {found[1]}\n{diagram(game, tables[found[1]]).plain(language)}\n```", text
    )
