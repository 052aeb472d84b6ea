"""All that one seat, or an onlooker, may know of a match and do in it. Whatever shows a match holds only this."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from bonaparte_tui.engine.gesture import Forfeit, Gesture
from bonaparte_tui.engine.match import LiveMatch, RefusedMove
from bonaparte_tui.engine.message import BadInput, Message, msg
from bonaparte_tui.engine.outcome import Outcome
from bonaparte_tui.engine.player import Player
from bonaparte_tui.engine.referee import Event
from bonaparte_tui.engine.scene import Prompt, Scene
from bonaparte_tui.engine.state import State
from bonaparte_tui.play.controller import Hint, MatchController, Waiting
from bonaparte_tui.play.heat import Heat
from bonaparte_tui.play.stills import Still
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.text.guides import guide_of
from bonaparte_tui.text.plain import table_text
from bonaparte_tui.text.words import Words


class Source(Protocol):
    """A match as it is on show: a controller's, or a replay's."""

    stored: StoredMatch
    match: LiveMatch
    still: Still | None


class MatchView:
    """What `seat` sees, or an onlooker for None. During an animation, nothing runs ahead of the picture."""

    def __init__(self, source: Source, seat: int | None) -> None:
        self._source = source
        self.seat = seat
        self.game = source.match.game
        self.setup = source.match.setup

    @property
    def players(self) -> Sequence[Player]:
        return self._source.stored.players

    @property
    def _match(self) -> LiveMatch:
        return self._source.match

    @property
    def _state(self) -> State[Any]:
        return self._source.still.state if self._source.still else self._match.state

    @property
    def deal_number(self) -> int | None:
        return self._match.chance.seed if self.game.has_numbered_deals else None

    @property
    def steps(self) -> int:
        return len(self._match.steps)

    @property
    def steps_of_people(self) -> int:
        return sum(not self.players[step.seat].level for step in self._match.steps)

    @property
    def deals_played(self) -> int:
        return sum(step.before.is_interval for step in self._match.steps)

    @property
    def mover(self) -> int:
        """The seat to move, or the one whose move is being shown."""
        return self._match.steps[-1].seat if self._source.still else self._match.state.to_move

    @property
    def is_for_all_eyes(self) -> bool:
        """Between two deals, and in a race, nobody has the table to themselves."""
        return self._match.state.is_interval or self._match.state.race() is not None

    @property
    def is_interval(self) -> bool:
        return self._state.is_interval

    @property
    def tumble(self) -> int:
        return self._source.still.tumble if self._source.still else 0

    @property
    def sides(self) -> list[tuple[int, ...]]:
        """The seats that win or lose together; in most games each is alone."""
        state = self._state
        return sorted({tuple(sorted({seat, *state.partners(seat)})) for seat in range(state.players)})

    def aim(self, language: str) -> str:
        return guide_of(self.game).aim_in(self._state.topic, self.setup)[language]

    def place_in_rules(self, words: Words) -> str:
        """Words of the rule text that deal with what is happening now."""
        if self.outcome() or self.is_interval:
            return words("coach.crib.end")
        place = guide_of(self.game).place_in_rules(self._state.topic, self.setup)
        return place[words.language] if place else words("coach.crib.play")

    def outcome(self) -> Outcome | None:
        return None if self._source.still else self._match.outcome()

    def scene(self, picks: Sequence[str] = ()) -> Scene:
        """The mover's unfinished `picks` show to others only where the game is played in the open."""
        is_open = self.seat == self.mover or not self.game.is_played_in_private
        return self._state.scene(self.seat, picks if is_open else ())

    def text(self, words: Words, *, prompt: Prompt | None = None) -> str:
        return table_text(self.scene(), words, self.mover, self.outcome(), prompt)

    def marks(self) -> set[str]:
        """Those of the latest turn that left any, in this deal or leg."""
        marks: set[str] = set()
        for step in () if self._source.still else reversed(self._match.steps):
            marks.update(step.marks)
            if step.before.is_interval or (marks and not step.before.mid_turn):
                break
        return marks

    def log(self) -> list[Message]:
        events, still = self._match.events(), self._source.still
        return list(map(self._read, events[: len(events) - (still.events_to_come if still else 0)]))

    def _read(self, event: Event) -> Message:
        return event.seen_by(self.seat)

    def news_start(self) -> int:
        """Where in the log the news begins: after the seat's last step, or else with the latest turn."""
        steps = self._match.steps
        own = [place for place, step in enumerate(steps) if step.seat == self.seat and not step.before.is_interval]
        if not steps or (self.seat is not None and not own):
            return 0
        first = min(own[-1] + 1, len(steps) - 1) if own else len(steps) - 1
        while not own and first and steps[first].before.mid_turn:
            first -= 1
        return len(self._match.opening_events) + sum(len(step.events) for step in steps[:first])

    def asides(self) -> tuple[Message, ...]:
        """Notes beyond the scene's own."""
        return ()


class HindsightView(MatchView):
    """A look back at a finished match, which has no secrets left. The table is seen from the place of `seat`."""

    def _read(self, event: Event) -> Message:
        return event.secret or event.message

    def asides(self) -> tuple[Message, ...]:
        state = self._state
        hands = {seat: tuple(state.holding(seat)) for seat in range(state.players) if seat != self.seat}
        return tuple(msg("play.hand", seat=seat, things=hand) for seat, hand in hands.items() if hand)


class SeatView(MatchView):
    """A place at a live match. What is not the seat's to do raises `BadInput`."""

    def __init__(self, controller: MatchController, seat: int | None) -> None:
        super().__init__(controller, seat)
        self._controller = controller

    @property
    def waiting(self) -> Waiting:
        return self._controller.waiting

    @property
    def is_asked(self) -> bool:
        return self._controller.is_asked(self.seat)

    @property
    def has_just_learned(self) -> bool:
        """Whether the last step has shown the seat something that is for its eyes alone, such as a card drawn."""
        if self.seat is None or not self._match.steps:
            return False
        step, after = self._match.steps[-1], self._match.state
        learned = Counter(step.before.secrets(self.seat)) - Counter(after.secrets(self.seat))
        learned += Counter(after.holding(self.seat)) - Counter(step.before.holding(self.seat))
        was_confided = any(self.seat in event.insiders for event in step.events)
        return bool(learned and (was_confided or learned & Counter(after.secrets(None))))

    # The seat's turn

    def gestures(self) -> dict[str, Gesture]:
        """By the text of each legal move; none unless the seat is asked."""
        state = self._match.state
        return {state.text(action): state.gesture(action) for action in state.actions()} if self.is_asked else {}

    def forfeits(self) -> dict[str, Forfeit]:
        """The legal moves that throw something away."""
        state = self._match.state
        actions = state.actions() if self.is_asked else ()
        return {state.text(action): forfeit for action in actions if (forfeit := state.forfeit(action))}

    def spellings(self) -> dict[str, tuple[str, ...]]:
        """By the text of each legal move, the ways to write it, the published one first."""
        state = self._match.state
        actions = state.actions() if self.is_asked else ()
        return {state.text(action): (state.published(action), state.text(action)) for action in actions}

    def move_meant(self, typed: str) -> str | Message:
        """The move's own text, or why there is no such move."""
        if not self.is_asked:
            return msg("play.own_turn")
        try:
            return self._match.state.text(self._match.action_for(typed))
        except RefusedMove as refusal:
            reason = refusal.message.values.get("reason")
            return reason if isinstance(reason, Message) else refusal.message

    def prompt(self, picks: Sequence[str] = ()) -> Prompt | None:
        return self._match.state.prompt(picks) if self.is_asked else None

    def refusal(self, picks: Sequence[str]) -> Message | None:
        return self._match.state.refusal(picks) if self.is_asked else msg("play.own_turn")

    def steady_hand(self, move: str) -> float | None:
        """The odds of a move for which the person's own timing is to be measured."""
        is_timed = self.is_asked and self.game.timing and self._controller.pacing.timing
        return self._match.state.steady_hand(self._match.action_for(move)) if is_timed else None

    def play(self, move: str, tremor: float | None = None) -> None:
        self._controller.play(self.seat, move, tremor)

    def hint(self, then: Callable[[Hint], None]) -> None:
        self._controller.hint(self.seat, then)

    def heat(self, pace: float) -> Heat | None:
        """The race that people are to run now."""
        race = self._match.state.race() if self.waiting is Waiting.RACE else None
        return race and Heat(race, self.players, self._controller.finish_race, pace)

    # Out of turn too

    def undo(self) -> None:
        if self.seat not in self._controller.people:
            raise BadInput("error.nothing_to_undo")
        self._controller.undo(self.seat)

    def resign(self) -> None:
        self._controller.resign(self.seat)

    @property
    def has_draws(self) -> bool:
        return self._controller.has_draws

    def offer_draw(self, declined: Callable[[Message], None]) -> None:
        self._controller.offer_draw(self.seat, declined)

    @property
    def is_offered_draw(self) -> bool:
        offer = self._controller.offer
        return offer is not None and offer.to_seat == self.seat

    def answer_draw(self, accepted: bool) -> None:
        self._controller.answer_draw(self.seat, accepted)
