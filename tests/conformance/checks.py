"""What must hold of a match at any moment, whatever its game."""

import copy
import dataclasses
import random
import re
from collections import Counter
from collections.abc import Mapping
from functools import cache

from rich.cells import cell_len

from bonaparte_tui.engine.chance import LooseChance, RecordedChance
from bonaparte_tui.engine.gesture import CONFIRM, AnyOrder, in_order, meaning
from bonaparte_tui.engine.match import LiveMatch, RefusedMove
from bonaparte_tui.engine.player import Player
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.common.table import CardGame
from bonaparte_tui.search.levels import tactics_for
from bonaparte_tui.text.plain import table_text
from bonaparte_tui.text.words import LANGUAGES, MESSAGES, PLACEHOLDER, Words, templates
from bonaparte_tui.ui.art.canvas import Canvas
from bonaparte_tui.ui.art.view import View
from bonaparte_tui.ui.painters.side_panel import SidePanel
from bonaparte_tui.ui.painters.tables import PREVIEW_SIZE, TABLE_SIZE, paint_layout
from tests.support.pilot import visible_cell

PROMPT_ROOM = 66  # the line has 79 cells, and a name and a colon come first
REFUSAL_ROOM = 79
SIDE_SIZE = (26, 21)
LARGE_SIZE = (106, 42)
WORD = re.compile(r"\b[^\W\d_]{3,}\b")


def wordings(state):
    return [Words(language, [Player.of_kind("hard")] * state.players) for language in LANGUAGES]


def viewers(state):
    return [None, *range(state.players)]


def observed(state):
    return [state.scene(seat) for seat in viewers(state)], list(state.actions()), state.equipment()


def check_actions(match):
    state = match.state
    actions, moves = list(state.actions()), match.moves()
    assert state.outcome() is None
    assert state.to_move in range(state.players)
    assert len(set(moves)) == len(set(actions)) == len(actions), "two actions are alike"
    assert all(move and move.isascii() and move.isprintable() and move == move.strip() for move in moves)
    gestures = Counter(
        tuple(tuple(sorted(part.picks)) if isinstance(part, AnyOrder) else part for part in state.gesture(action))
        for action in actions
    )
    assert () not in gestures
    assert max(gestures.values()) == 1, f"two actions share the gesture {gestures.most_common(1)}"
    assert set(tactics_for(match.game, state).candidates(state.in_play)) <= set(actions)


def check_copy_and_undo(match, action):
    before = copy.deepcopy(observed(match.state))
    twin = match.copy()
    twin.play(action)
    after = observed(twin.state), twin.steps[-1].events
    assert observed(match.state) == before, "playing on a copy changed the original"
    twin.undo()
    twin.play(action)
    assert (observed(twin.state), twin.steps[-1].events) == after, "undo changed what chance brings"
    unheard = match.state.copy()
    unheard.apply(action, Referee(match.chance.copy()))
    assert observed(unheard) == after[0], "the rules depend on whether anyone listens"


def check_position(match):
    state, position = match.state, match.state.position()
    setup = match.setup._replace(position=position)
    again = LiveMatch(match.game, setup, RecordedChance(0))
    assert again.state.position() == position
    assert (again.to_move, sorted(again.moves())) == (state.to_move, sorted(match.moves()))


def contents(data):
    """Everything that can be found in some data, at any depth."""
    yield data
    if dataclasses.is_dataclass(data):
        data = [getattr(data, field.name) for field in dataclasses.fields(data)]
    if isinstance(data, Mapping):
        data = [*data.keys(), *data.values()]
    if isinstance(data, list | tuple | set | frozenset):
        for part in data:
            yield from contents(part)


def check_not_shown(secrets, data):
    wanted = {(type(secret), secret) for secret in secrets} | {(str, str(secret)) for secret in secrets}
    kinds = {kind for kind, _ in wanted}
    leaks = [part for part in contents(data) if type(part) in kinds and (type(part), part) in wanted]
    assert not leaks


def check_events_keep_secrets(match):
    step = match.steps[-1]
    for seat in viewers(match.state):
        still_secret = set(step.before.secrets(seat)) & set(match.state.secrets(seat))
        check_not_shown(still_secret, [[event.seen_by(seat) for event in step.events], step.marks])


def check_resample(match):
    """Returns whether some resample differed from the truth."""
    state, differed = match.state, False
    check_not_shown(list(state.secrets(None)), state.scene(None))
    for seat in range(state.players):
        check_not_shown(list(state.secrets(seat)), state.scene(seat))
        guess = state.resample(seat, LooseChance(random.Random(seat)))
        assert guess.scene(seat) == state.scene(seat)
        assert guess.scene(None) == state.scene(None)
        assert (guess.to_move, guess.equipment()) == (state.to_move, state.equipment())
        if seat == state.to_move:
            assert list(guess.actions()) == list(state.actions())
            assert guess.prompt(()) == state.prompt(())
        differed |= vars(guess) != vars(state)
    return differed


def two_hands_hold_everything(match):
    """Then each player can work out the other's cards, and the only right guess is the truth."""
    states = [step.before for step in match.steps]
    return all(isinstance(s, CardGame) and s.players == 2 and not any(s.face_down(None)) for s in states)


@cache
def vocabulary(language):
    """Every word of a language's messages, the plural forms too."""
    texts = (text[language] for path in MESSAGES.rglob("*.toml") for text in templates(path.stem).values())
    bare = (PLACEHOLDER.sub(lambda found: f" {found[2]} " if "|" in found[0] else " ", text) for text in texts)
    return set(WORD.findall(" ".join(bare).lower()))


def check_wording(text, words):
    """A word from no message is a raw key or move, is in the other language, or has been partly painted over."""
    if any(player.name for player in words.players):
        return  # a name that somebody has typed is in no message either, and may be too long
    assert "…" not in text, f"something is cut short:\n{text}"
    # Capitals further on are the corners of cards that lie close together.
    strange = {word.lower() for word in WORD.findall(text) if word[1:].islower()} - vocabulary(words.language)
    assert not strange, f"{strange} is in no message:\n{text}"


def painted(scene, view, size=TABLE_SIZE):
    canvas = Canvas(*size)
    paint_layout(canvas, scene.layout, view)
    assert not canvas.clipped, f"the table does not fit {size}:\n{canvas}"
    text = str(canvas)
    assert all(cell_len(glyph) < 2 for glyph in set(text)), "a table has only single-width characters"
    if size != PREVIEW_SIZE:
        check_wording(text, view.words)
    return canvas


def painted_beside(scene, view, board, outcome=None):
    side = Canvas(*SIDE_SIZE)
    buttons = [button for button in view.buttons if button.pick not in board.spots]
    SidePanel(scene, view, [0], [], 0, buttons, numbered=True, outcome=outcome).paint(side)
    assert not side.clipped, f"the side panel does not fit:\n{side}"
    check_wording(str(side), view.words)
    return side


def check_picking(match, action, words):
    """Walks through the action's gesture: each step is worded, whole on screen, and has its picks within reach."""
    state, picker = match.state, match.picker()
    for wanted in in_order(state.gesture(action)):
        picks = tuple(map(meaning, picker.picks))
        scene, prompt = state.scene(state.to_move, picks), state.prompt(picks)
        assert cell_len(words.of(prompt.text)) <= PROMPT_ROOM, words.of(prompt.text)
        check_wording(f"{words.of(prompt.text)} {words.of(scene.status or '')}", words)
        view = View(words, prompt.buttons, picking=True, selected=picker.picks, legal=picker.open)
        board = painted(scene, view)
        side = painted_beside(scene, view, board)
        spots = dict.fromkeys(side.spots, side) | dict.fromkeys(board.spots, board)
        legal = [spot for spot in spots if picker.allows(spot)]
        assert {meaning(spot) for spot in legal} == picker.open - {CONFIRM}, f"a legal pick has no spot:\n{board}"
        for spot in legal:
            visible_cell(spots[spot], spot)
        for spot in spots.keys() - legal:
            if reason := state.refusal((*picks, meaning(spot))):
                assert cell_len(words.of(reason)) <= REFUSAL_ROOM, words.of(reason)
        spot = next(spot for spot in legal if meaning(spot) == wanted)
        if spot in board.spots:
            pointed = painted(scene, view._replace(cursor=spot))
            assert pointed.rows != board.rows, f"the cursor cannot be seen on {spot}"
        assert picker.pick(spot)
    if picker.needs_confirming:
        picker.pick(CONFIRM)
    assert picker.chosen == [action]


def check_watching(match, action, words, size):
    """What an onlooker and the next seat see, also in the middle of the action."""
    frames = match.copy().play(action) if action is not None else []
    for state in [match.state, *(frame.state for frame in frames[:1] + frames[-1:])]:
        for seat in (None, (state.to_move + 1) % state.players):
            scene, view = state.scene(seat), View(words)
            painted_beside(scene, view, painted(scene, view, size), None if frames else match.state.outcome())


def check_plain_text(match):
    for words in wordings(match.state):
        state, outcome = match.state, match.outcome()
        prompt = None if outcome else state.prompt(())
        assert all(table_text(state.scene(seat), words, state.to_move, outcome, prompt) for seat in viewers(state))


def check_refuses_nonsense(match):
    some_move = match.moves()[0]
    for text in ("", "?", "zz9-zz9", "0", "-1/99", "♞ ²", f"{some_move} {some_move} ?", some_move[:-1] + "?"):
        try:
            match.action_for(text)
        except RefusedMove as refusal:
            assert all(words.of(refusal.message) for words in wordings(match.state))
        else:
            # Chess players write a question mark after a move.
            assert text.endswith("?") and text[:-1] in match.moves(), f"{text!r} was taken for a move"
