"""The frame of every table, with the cursor and the picks made so far."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum, auto

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Region
from textual.timer import Timer
from textual.widget import Widget

from bonaparte_tui.engine.gesture import CONFIRM, Forfeit, Picker, meaning
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.scene import Button, Prompt, Scene
from bonaparte_tui.play.hands import Arrangement, hand_in, pick_of
from bonaparte_tui.play.presses import REPEAT_SECONDS
from bonaparte_tui.play.views import MatchView, SeatView
from bonaparte_tui.scenes.melds import MeldTable
from bonaparte_tui.storage.settings import HandOrder
from bonaparte_tui.text.labels import result_text
from bonaparte_tui.text.words import Words
from bonaparte_tui.ui import cursor
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, shortened
from bonaparte_tui.ui.art.marks import paint_marks
from bonaparte_tui.ui.art.view import View
from bonaparte_tui.ui.context import context_of
from bonaparte_tui.ui.painters.captions import Captions
from bonaparte_tui.ui.painters.curtain import paint_curtain
from bonaparte_tui.ui.painters.hand_melds import paint_hand_melds
from bonaparte_tui.ui.painters.side_panel import Remark, SidePanel
from bonaparte_tui.ui.painters.tables import TABLE_SIZE, paint_layout
from bonaparte_tui.ui.race_keys import keys_text
from bonaparte_tui.ui.widgets.bars import TitleBar
from bonaparte_tui.ui.widgets.board_view import BoardView
from bonaparte_tui.ui.widgets.canvas_view import CanvasView

UNVEIL, HAND_ON = "@unveil", "@hand_on"
MANY_PICKS = 45  # among more, the cursor starts in the middle instead of at the first


class Phase(Enum):
    PICKING = auto()
    WAITING = auto()  # for a bot
    SHOWING = auto()  # the middle of an action
    RACING = auto()
    LOOKING = auto()  # at what a move has brought, before the screen is handed on
    CURTAIN = auto()
    READING = auto()  # a page of a lesson
    OVER = auto()
    REPLAY = auto()


OWN_BUTTONS: Mapping[Phase, tuple[Button, ...]] = {
    Phase.LOOKING: (Button(HAND_ON, msg("ui.table.hand_on")),),
    Phase.CURTAIN: (Button(UNVEIL, msg("ui.table.unveil")),),
}


class TableView(Widget):
    def __init__(self, view: MatchView) -> None:
        super().__init__()
        self.view = view
        self.own_buttons = dict(OWN_BUTTONS)
        self.remark: Remark | None = None
        self.pointed_out: Sequence[str] = ()  # what the remark is about
        self.answer: Sequence[str] = ()  # the picks of a quiz, which the cursor must not give away
        self.chart: Callable[[Canvas, Region], None] | None = None
        self.paint_instead_of_prompt: Callable[[Canvas], None] | None = None
        self.paint_over_board: Callable[[Canvas], None] | None = None
        self._unmarked = View(Words("en", view.players))
        self.phase = Phase.WAITING
        self.picker: Picker[str] = Picker(())
        self.moves: Collection[str] = ()  # the texts of those that can be picked
        self.cursor: str | None = None
        self.shows_race_keys = False
        self.notes: Sequence[Message] = ()  # on the company, under the scene's own
        self.title_bar = TitleBar()
        self.board = BoardView()
        self.side = CanvasView("side", palette.PANEL)
        self.prompt_line = CanvasView("prompt")
        self._asked: SeatView | None = None
        self._forfeits: Mapping[str, Forfeit] = {}
        self._hand_order = HandOrder.GAME  # with which a seat's arrangement begins
        self._arrangements: dict[int | None, Arrangement] = {}
        self._deal = 0
        self._flash: Timer | None = None
        self._last_pick: str | None = None
        self._resting_place: Region | None = None  # where the cursor last was, also between turns
        self._hinted: Sequence[str] = ()
        self._hint: Remark | None = None
        self._notice: tuple[Message, str] | None = None
        self._log: list[Message] = []
        self._news_start = 0
        self._log_hidden = 0  # entries scrolled out at the bottom

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield Horizontal(self.board, self.side)
        yield self.prompt_line

    @property
    def words(self) -> Words:
        return self._unmarked.words

    def restyle(self, unmarked: View) -> None:
        self._unmarked = unmarked._replace(flipped=self._unmarked.flipped)
        self._log = self.view.log()  # a lesson may have moved to a table with fewer players
        self.draw()

    def flip(self) -> None:
        self._unmarked = self._unmarked._replace(flipped=not self._unmarked.flipped)
        self.draw()
        self._resting_place = self.spots().get(self.cursor or "")

    def enter(self, phase: Phase, view: MatchView, asked: SeatView | None = None) -> None:
        """`view` is the one on show, and `asked` that of the person who is to pick."""
        idle = (Phase.WAITING, Phase.SHOWING)
        browsed = self.cursor if self.phase in idle and phase in idle else None
        self.phase, self.view, self._asked, self._deal = phase, view, asked, view.deals_played
        self._start_picking()
        self._log, self._news_start, self._log_hidden = view.log(), view.news_start(), 0
        self._hinted, self._hint, self._notice = (), None, None
        self._settle()
        if browsed in self.hand:  # the others' moves do not disturb somebody who is arranging their cards
            self._point_at(browsed)

    def _start_picking(self) -> None:
        gestures = self._asked.gestures() if self._asked else {}
        self.picker, self.moves = Picker(gestures.items()), gestures.keys()
        self._forfeits = self._asked.forfeits() if self._asked else {}

    # Picks

    def pick(self, pick: str) -> list[str]:
        """Take a pick, or say why not. Returns the move once its gesture is complete."""
        self._last_pick, self._resting_place = pick, self.spots().get(pick, self._resting_place)
        if not self.picker.pick(pick):
            self.cursor = pick
            reason = self._asked and self._asked.refusal([meaning(made) for made in (*self.picker.picks, pick)])
            self.tell(reason or msg("ui.table.not_now"))
        elif not self.picker.chosen:
            self._notice = None
            self._settle()
        return self.picker.chosen

    def take_back(self) -> None:
        if self.picker.picks:
            self._resting_place = self.spots().get(self.picker.picks[-1], self._resting_place)
            self.picker.back()
        self._hinted, self._hint, self._notice = (), None, None
        self._settle()

    def mark_move(self, picks: Sequence[str]) -> None:
        """The cursor leads through it, so Enter alone plays it."""
        self._start_picking()
        self._hinted, self._notice = picks, None
        self._settle()

    def hint(self, picks: Sequence[str], title: Message, reason: Message) -> None:
        self._hint = Remark(title, reason, palette.HINT)
        self.mark_move(picks)

    def tell(self, message: Message, *, warning: bool = True) -> None:
        self._notice = message, palette.WARNING if warning else palette.DIM
        self.draw()

    def flash(self, message: Message) -> None:
        """A remark that goes by itself."""

        def clear() -> None:
            if self._notice and self._notice[0] == message:
                self._notice = None
                self.draw()

        if self._flash:
            self._flash.stop()
        self._flash = self.set_timer(REPEAT_SECONDS, clear)
        self.tell(message, warning=False)

    def pick_meant(self, hit: str | None, near: Mapping[str, float]) -> str | None:
        """A tap that just misses takes the one legal spot that is nearest, unless that throws something away."""
        legal = self.legal_spots() if near else ()
        if hit in legal or hit in self.picker.picks:
            return hit
        found = sorted((distance, pick) for pick, distance in near.items() if pick in legal)
        if not found or (len(found) > 1 and found[0][0] == found[1][0]):
            return hit
        is_harmless = not self._forfeits or meaning(found[0][1]) in self.picker.open_without(self._forfeits)
        return found[0][1] if is_harmless else hit

    def pick_for_digit(self, digit: int) -> str | None:
        return (self.side.canvas.digits | self.board.canvas.digits).get(digit)

    # The hand

    @property
    def hand(self) -> list[str]:
        """The picks of the hand on show, in its order."""
        return list(self.board.movable)

    @property
    def arrangement(self) -> Arrangement:
        return self._arrangements.setdefault(self.view.seat, Arrangement(self._hand_order))

    def prefer_order(self, order: HandOrder) -> None:
        """Follows the settings. The others at this screen keep what they have."""
        if order is not self._hand_order:
            self.sort_hand(order)

    def sort_hand(self, order: HandOrder) -> None:
        self._hand_order = order
        self.arrangement.sort(order)
        self.draw()

    def shift_card(self, step: int) -> None:
        """Moves the card under the cursor. A cursor that is elsewhere first comes to the hand."""
        hand = self.hand
        if self.cursor not in hand:
            self._point_at(hand[0 if step > 0 else -1] if hand else None)
        elif 0 <= (place := hand.index(self.cursor) + step) < len(hand):
            self._move_card(self.cursor, hand[place])

    def on_board_view_dragged(self, event: BoardView.Dragged) -> None:
        self._move_card(event.pick, event.onto)

    def _move_card(self, pick: str, onto: str) -> None:
        self.arrangement.move(self.view.scene(self._picks()).layout, self._deal, pick, onto)
        self.draw()
        self._point_at(pick)

    # The cursor

    def spots(self) -> dict[str, Region]:
        """Everything that can be pointed at, in the board's coordinates."""
        offset = self.side.region.offset - self.board.region.offset
        beside = {pick: spot.translate(offset) for pick, spot in self.side.canvas.spots.items()}
        return beside if self.phase in self.own_buttons else self.board.canvas.spots | beside

    def legal_spots(self) -> list[str]:
        if self.phase in self.own_buttons:
            return [button.pick for button in self.own_buttons[self.phase] if button.pick in self.spots()]
        return [pick for pick in self.spots() if self.picker.allows(pick)]

    def tab(self, step: int) -> None:
        self._point_at(cursor.following(self.spots(), self.legal_spots(), self.cursor, step))

    def arrow(self, across: int, down: int) -> None:
        spots = self.spots()
        if self.cursor in spots:
            self._point_at(cursor.toward(spots, spots[self.cursor], across, down))
        elif self.legal_spots():
            self.tab(1)
        else:
            self.shift_card(across or 1)

    def on_canvas_view_hovered(self, event: CanvasView.Hovered) -> None:
        if event.pick in self.legal_spots():
            self._point_at(event.pick)

    def on_canvas_view_resized(self) -> None:
        self.side.repaint()  # it has the buttons that the board has no place for
        if self.cursor not in self.spots():
            self._settle()

    def on_canvas_view_scrolled(self, event: CanvasView.Scrolled) -> None:
        self.scroll_log(event.rows)

    def scroll_log(self, entries: int) -> None:
        if self.phase is not Phase.SHOWING:
            self._log_hidden = max(min(self._log_hidden - entries, len(self._log) - 1), 0)
            self.draw()

    def _point_at(self, pick: str | None) -> None:
        if pick and (spot := self.spots().get(pick)):
            self.cursor, self._resting_place = pick, spot
            self.draw()

    def _settle(self) -> None:
        """Put the cursor on the hint's next pick, or else on the nearest legal one that throws nothing away."""
        self.cursor = None
        self.draw()
        spots, legal = self.spots(), self.legal_spots()
        hinted = [pick for pick in self._hinted_spots() if pick in legal]
        if self._forfeits:
            harmless = self.picker.open_without(self._forfeits)
            legal = [pick for pick in legal if meaning(pick) in harmless]
            if not legal and self.picker.picks:  # a confirmation, where picking again what led to it says no
                hinted = [pick for pick in self.picker.picks[-1:] if pick in spots]
        legal = [pick for pick in legal if meaning(pick) not in self.answer] or legal
        origin = self._resting_place or (self.board.canvas.area if len(legal) > MANY_PICKS else None)
        if hinted or self.phase is not Phase.PICKING or origin is None:
            self.cursor = next(iter(hinted or legal), None)
        else:
            self.cursor = cursor.nearest({pick: spots[pick] for pick in legal}, origin)
            buttons = [pick for pick in legal if pick in self.side.canvas.spots]
            if self.cursor in buttons and self.cursor != self._last_pick:
                self.cursor = buttons[0]  # a second Enter must not take whichever bid came up under the cursor
        if self.cursor:
            self.draw()

    def _hinted_spots(self) -> list[str]:
        """The spots of the hint that are still to be picked, for as long as the player follows it."""
        made = Counter(map(meaning, self.picker.picks))
        if not self._hinted or made - Counter(self._hinted):
            return []
        free = [spot for spot in self.spots() if spot not in self.picker.picks or spot == meaning(spot)]
        found = []
        for wanted in self._hinted:
            if made[wanted]:
                made[wanted] -= 1
            elif spot := next((spot for spot in free if meaning(spot) == wanted and spot not in found), None):
                found.append(spot)
        return found or [CONFIRM]

    # Drawing

    def _picks(self) -> tuple[str, ...]:
        return tuple(map(meaning, self.picker.picks))

    def draw(self) -> None:
        picks = self._picks()
        scene = self.view.scene(picks)
        scene = scene._replace(layout=self.arrangement.applied(scene.layout, self._deal))
        self.board.movable = [] if self.phase is Phase.CURTAIN else list(map(pick_of, hand_in(scene.layout)))
        prompt = self._asked.prompt(picks) if self._asked else None
        view = self._view(prompt)
        self.title_bar.show(Captions(self.view, scene, self.words).paint_title)
        self.board.show(lambda canvas: self._paint_board(canvas, scene, view))
        self.side.show(lambda canvas: self._paint_side(canvas, scene, view))
        self.prompt_line.show(self.paint_instead_of_prompt or (lambda canvas: self._paint_prompt(canvas, prompt)))

    def _view(self, prompt: Prompt | None) -> View:
        buttons = prompt.buttons if prompt else self.own_buttons.get(self.phase, ())
        if self.picker.needs_confirming:
            buttons = (*buttons, Button(CONFIRM, msg("common.confirm")))
        return self._unmarked._replace(
            buttons=buttons,
            picking=prompt is not None,
            cursor=self.cursor,
            selected=self.picker.picks,
            legal=self.picker.open if prompt else {button.pick for button in buttons},
            hinted=self._hinted_spots(),
            previewed=prompt.previews.get(meaning(self.cursor or ""), ()) or self.pointed_out
            if prompt
            else self.pointed_out,
            last=self.view.marks(),
            tumble=self.view.tumble,
        )

    def _paint_board(self, canvas: Canvas, scene: Scene, view: View) -> None:
        if canvas.width < TABLE_SIZE[0] or canvas.height < TABLE_SIZE[1]:
            return
        if self.phase in self.own_buttons:
            view = view._replace(buttons=())
        if self.phase is Phase.CURTAIN:
            paint_curtain(canvas, scene.layout, self.view.mover, view)
        else:
            paint_layout(canvas, scene.layout, view)
            if isinstance(scene.layout, MeldTable):
                paint_hand_melds(canvas, scene.layout, view)
        paint_marks(canvas, view)
        if self.paint_over_board:
            self.paint_over_board(canvas)

    def _paint_side(self, canvas: Canvas, scene: Scene, view: View) -> None:
        outcome = self.view.outcome()
        notes, captions = [*scene.notes, *self.notes], Captions(self.view, scene, self.words)
        if self.shows_race_keys and not outcome:
            notes.append(msg("ui.race.keys", keys=keys_text(self.words.players, self.words)))
        SidePanel(
            scene._replace(notes=tuple(notes)),
            view,
            active=outcome.winners if outcome else [self.view.mover],
            log=self._log[: len(self._log) - self._log_hidden],
            fresh=len(self._log) - self._log_hidden - self._news_start,
            buttons=[button for button in view.buttons if button.pick not in self.board.canvas.spots],
            numbered=self.phase is Phase.PICKING and not self.board.canvas.digits,
            outcome=outcome,
            sides=self.view.sides,
            asides=() if outcome else captions.asides(),
            heading="" if captions.fit(self.size.width) else captions.progress,
            remark=self._hint or self.remark,
            chart=self.chart,
            for_fingers=context_of(self).by_touch,
        ).paint(canvas)
        paint_marks(canvas, view)

    def _paint_prompt(self, canvas: Canvas, prompt: Prompt | None) -> None:
        words, seat = self.words, self.view.mover
        lead, text, ink = "", "", palette.TEXT
        if self._notice:
            text, ink = words.of(self._notice[0]), self._notice[1]
        elif prompt and self.view.is_interval:
            text = words("ui.table.to_all", text=prompt.text)
        elif prompt:
            lead, text = f"{words.name(seat)}: ", words.of(prompt.text)
        elif self.phase is Phase.LOOKING:
            lead, text = f"{words.name(self.view.seat or 0)}: ", words("play.looking")
        elif self.phase is Phase.CURTAIN:
            lead, text = f"{words('common.to_move', seat=seat)} ", words("ui.table.look_away")
        elif outcome := self.view.outcome():
            lead, text = f"{result_text(outcome, words)} ", words.of(outcome.reason)
        elif self.phase is Phase.READING:
            text, ink = words("coach.lesson.read_on"), palette.DIM
        else:
            text, ink = words("common.to_move", seat=seat), palette.DIM
        x = canvas.text(1, 0, shortened(lead, canvas.width - 2), palette.ACCENT, bold=True)
        if canvas.height > 1 and cell_len(text) >= canvas.width - x:
            fitting = text[: max(text.rfind(" ", 0, canvas.width - x), 0)]
            canvas.text(1, 1, shortened(text.removeprefix(fitting).strip(), canvas.width - 1), ink)
            text = fitting
        if canvas.width - x > 1:
            canvas.text(x, 0, shortened(text, canvas.width - x), ink)
