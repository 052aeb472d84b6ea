"""A table as plain text."""

from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.text.labels import result_text
from bonaparte_tui.text.words import Words


def table_text(match: LiveMatch, seat: int | None, words: Words, *, asking: bool = False) -> str:
    """`asking` gives the mover's prompt also to an onlooker, as where people share a table without secrets."""
    state = match.state
    scene = state.scene(seat)
    lines = [words.of(scene.status)] if scene.status else []
    lines += scene.layout.lines(words)
    if scene.dice:
        faces = tuple(f"({die.face})" if die.spent else str(die.face) for die in scene.dice)
        lines.append(words("common.dice", faces=faces))
    for place, standing in enumerate(scene.standings):
        colour = f" ({words(f'common.colour.{standing.colour}')})" if standing.colour else ""
        score = words.of(standing.score)
        if (line := words.name(place) + colour + (f": {score}" if score else "")) not in lines:
            lines.append(line)
    lines += map(words.of, scene.notes)
    if outcome := match.outcome():
        lines.append(f"{result_text(outcome, words)} {words.of(outcome.reason)}")
    elif asking or seat == state.to_move:
        lines.append(f"{words.name(state.to_move)}: {words.of(state.prompt(()).text)}")
    else:
        lines.append(words("common.to_move", seat=state.to_move))
    return "\n".join(line.rstrip() for line in lines)
