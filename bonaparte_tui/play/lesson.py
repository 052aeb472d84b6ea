"""A game's lesson, played on a real table."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bonaparte_tui.coach.diagrams import seated
from bonaparte_tui.coach.staging import staged
from bonaparte_tui.engine.game import Game
from bonaparte_tui.engine.gesture import in_order
from bonaparte_tui.engine.message import msg
from bonaparte_tui.engine.player import Level, Player
from bonaparte_tui.play.coaching import Coaching, Page
from bonaparte_tui.play.controller import MatchController, Waiting
from bonaparte_tui.play.pacing import Pacing
from bonaparte_tui.play.scheduler import Scheduler
from bonaparte_tui.play.starting import new_match
from bonaparte_tui.play.stills import Still
from bonaparte_tui.storage.rows import StoredMatch
from bonaparte_tui.storage.setups import fitted
from bonaparte_tui.text.guides import Step, guide_of


class _ScriptedController(MatchController):
    """Plays only the moves of a step."""

    def __init__(self, stored: StoredMatch, scheduler: Scheduler, pacing: Pacing, missed: Callable[[], None]) -> None:
        self.asked_for: deque[str] = deque()
        self.following: deque[str] = deque()
        self._missed = missed
        super().__init__(stored, scheduler, pacing)

    def _waiting_for(self) -> Waiting:
        if self.still or self.asked_for:
            return super()._waiting_for()
        return Waiting.BOT if self.following else Waiting.READER

    def _choose_for_bot(self, then: Callable[[Any], None]) -> None:
        then(self.match.action_for((self.asked_for or self.following)[0]))

    def play(self, seat: int | None, move: str, tremor: float | None = None) -> None:
        self._check_turn(seat)
        if self.match.action_for(move) == self.match.action_for(self.asked_for[0]):
            super().play(seat, move)
        else:
            self._missed()

    def _changed(self, pictures: list[Still]) -> None:
        (self.asked_for or self.following).popleft()
        super()._changed(pictures)


class Lesson(Coaching):
    def __init__(self, game: Game, scheduler: Scheduler, pacing: Pacing) -> None:
        super().__init__(scheduler, pacing)
        self.game = game
        self._guide = guide_of(game)
        self._open(0)

    @property
    def _step(self) -> Step:
        return self._guide.steps[self.place]

    @property
    def is_on_last_page(self) -> bool:
        return self.place == len(self._guide.steps) - 1

    @property
    def plays_by_itself(self) -> bool:
        """Whether the step opens with moves that the learner only watches."""
        return self._controller.waiting is Waiting.BOT

    def _open(self, place: int) -> None:
        self.place, self._has_missed = place, False
        self._shows_move = not self._step.quiz
        if self._step.table:
            table = self._guide.tables[self._step.table]
            match = staged(self.game, table)
            stored = StoredMatch(match, _against_easy(seated(match.setup.players, table.seat)))
            self._controller = _ScriptedController(stored, self._scheduler, self._pacing, self._miss)
            self._lay(self._controller)
        self._controller.asked_for.extend(self._step.play)
        self._controller.following.extend(self._step.then)

    def page(self, language: str) -> Page:
        step, state = self._step, self._controller.match.state
        text = msg("coach.lesson.again", text=step.text[language]) if self._has_missed else step.text[language]
        move = self.move_asked_for
        picks = in_order(state.gesture(self._controller.match.action_for(move))) if move else ()
        return Page(
            msg("coach.lesson.title", number=self.place + 1, all=len(self._guide.steps)),
            step.wrong[language] if self._has_missed and step.wrong else text,
            step.mark,
            move=picks if self._shows_move else (),
            answer=() if self._shows_move else picks,
        )

    @property
    def move_asked_for(self) -> str | None:
        return self._controller.asked_for[0] if self._controller.waiting is Waiting.PERSON else None

    def show_move(self) -> str | None:
        self._shows_move = True
        return self.move_asked_for

    def _miss(self) -> None:
        self._has_missed = self._shows_move = True
        self._on_change()

    def turn_page(self) -> None:
        if self._controller.waiting is not Waiting.READER:
            return
        if self.is_on_last_page:
            self.is_over = True
            return
        self._open(self.place + 1)
        if self._step.table:
            self.seats.start(self._changed)
        else:
            self._controller.go_on()

    def _changed(self) -> None:
        """A step with moves leads straight to the next, which comments on them."""
        self._has_missed = False
        if self._controller.waiting is Waiting.READER and (self._step.play or self._step.then):
            self.turn_page()
        else:
            self._on_change()


def closing_match(game: Game) -> StoredMatch:
    """What a lesson ends in."""
    setup = fitted(game, game.default_players, game.preferred)
    return new_match(game, setup, list(map(game.seated, _against_easy(seated(game.default_players, 0)))))


def _against_easy(players: list[Player]) -> list[Player]:
    return [replace(player, level=player.level and Level.EASY) for player in players]
