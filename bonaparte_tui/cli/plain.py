"""Plain mode: a match line by line, for screen readers, dumb terminals and pipes."""

import re
import sys
import textwrap
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from bonaparte_tui.bots.decide import decide, verdict
from bonaparte_tui.bots.draws import accepts_draw
from bonaparte_tui.cli.output import print_troubles
from bonaparte_tui.engine.catalogue import fold
from bonaparte_tui.engine.ending import Ending, Way
from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.engine.tactics import Level
from bonaparte_tui.storage.settings_file import load_settings
from bonaparte_tui.storage.store import Sitting, Store
from bonaparte_tui.text import rulebook
from bonaparte_tui.text.labels import game_name, rule_set
from bonaparte_tui.text.plain import table_text
from bonaparte_tui.text.words import LANGUAGES, Words, harmless
from bonaparte_tui.ui.seating import Seating

COMMANDS = ("help", "rules", "moves", "table", "hint", "undo", "offer", "resign", "quit")
MOVES_LISTED = 30
WIDTH = 79
CURTAIN_LINES = 60  # enough to push the last player's cards off the screen


class _Leave(Exception):
    pass


class PlainTable:
    """A steady hand and a race are left to chance. `effort` stands in for the bots' clock, as in the app."""

    def __init__(self, store: Store, sitting: Sitting, language: str, effort: int | None = None) -> None:
        self.store = store
        self.sitting = sitting
        self.match = sitting.match
        self.seating = Seating(sitting)
        self.effort = effort
        self.settings = load_settings(store)
        self.words = Words(language, sitting.players, french_suits=self.settings.french_suits)
        self._told = 0  # entries of the log
        self._commands: dict[str, Callable[[], None]] = {
            fold(Words(spoken)(f"plain.command.{name}")): getattr(self, f"_{name}")
            for name in COMMANDS
            for spoken in LANGUAGES
        } | {"?": self._help, "exit": self._quit}

    def run(self) -> None:
        game, words = self.match.game, self.words
        self._say(", ".join([game_name(game, words), *rule_set(game, self.match.setup, words)]))
        self._say(words("plain.welcome"))
        print_troubles(self.store, words)
        if self.match.steps:
            self._told = len(self.seating.log()) - len(self.match.steps[-1].events)
        try:
            while self.match.to_move is not None:
                self._turn()
            self._tell_news()
            self._table()
        except _Leave:
            self._save()
            if self.sitting.id is not None:
                self._say(words("plain.saved", id=str(self.sitting.id)))
        except Exception:
            with suppress(Exception):  # each move is saved already; this is for a match that has none yet
                self.store.save(self.sitting)
            raise

    def _turn(self) -> None:
        self.seating.follow_turn()
        self._tell_news()
        actions = self.match.state.actions()
        if level := self.seating.bot_to_move:
            self._play(decide(self.match.game, self.match.state, self.seating.thinking(level, self.effort)))
        elif self.match.state.race() or self.seating.plays_itself(self.settings.autoplay):
            self._play(actions[0])
        else:
            self._lift_curtain()
            self._table()
            self._list(MOVES_LISTED)
            before = self.match.state, self.match.ending
            while before[0] is self.match.state and before[1] is self.match.ending:
                self._answer(self._read("> "))

    def _lift_curtain(self) -> None:
        if self.seating.needs_curtain:
            # A pipe has no eyes to keep the cards from, and expects no extra question.
            if sys.stdin.isatty() and sys.stdout.isatty():
                self._say("\n" * CURTAIN_LINES + "\n".join(map(self.words.of, self.seating.news())))
                self._read(self.words("plain.curtain", seat=self.match.state.to_move) + " ")
            self.seating.lift_curtain()

    def _answer(self, line: str) -> None:
        """A move's own name goes before a command, and before a number in the list."""
        moves, actions = self.match.moves(), self.match.state.actions()
        number = re.fullmatch(r"(#?)([0-9]{1,6})[.)]?", line)
        try:
            if line in moves:
                self._play(actions[moves.index(line)])
            elif command := self._commands.get(fold(line)):
                command()
            elif number and (number[1] or not self._has_numbers_as_moves()):
                if not 1 <= int(number[2]) <= len(moves):
                    raise BadInput("plain.no_number", count=len(moves))
                self._play(actions[int(number[2]) - 1])
            elif line:
                self._play(self.match.action_for(line))
            elif len(moves) == 1:
                self._play(actions[0])
        except BadInput as error:
            self._say(harmless(self.words.of(error.message)))

    def _play(self, action: Any) -> None:
        self.match.play(action)
        self._save()

    def _save(self) -> None:
        self.store.save(self.sitting)
        print_troubles(self.store, self.words)

    # Talking

    @staticmethod
    def _say(text: str, end: str = "\n") -> None:
        print(text.replace("\N{NO-BREAK SPACE}", " "), end=end, flush=True)

    def _read(self, prompt: str) -> str:
        self._say(prompt, end="")
        try:
            line = sys.stdin.readline() if sys.stdin else ""
        except OSError:  # the terminal has hung up
            line = ""
        if not line or not sys.stdin.isatty():
            print()
        if not line:
            raise _Leave
        return line.replace("\ufeff", "").strip()

    def _agrees(self, question: str) -> bool:
        return fold(self._read(f"{question} {self.words('plain.yes_or_no')} ")) in ("y", "yes", "a", "ano")

    def _tell_news(self) -> None:
        log = self.seating.log()
        for entry in log[self._told :]:
            self._say(self.words.of(entry))
        self._told = len(log)

    def _has_numbers_as_moves(self) -> bool:
        return any(map(str.isdigit, self.match.moves()))

    def _list(self, most: int | None) -> None:
        state = self.match.state
        buttons: dict[object, str] = {
            (button.pick,): self.words.of(button.label) for button in state.prompt(()).buttons
        }
        moves = []
        for action in state.actions():
            text, meaning = state.text(action), buttons.get(state.gesture(action), "")
            moves.append(text if fold(meaning) in ("", fold(text)) else f"{text} ({meaning})")
        label = "#{}" if self._has_numbers_as_moves() else "{})"
        entries = [f"{label.format(number)} {move}" for number, move in enumerate(moves[:most], start=1)]
        if most and len(moves) > most:
            entries.append(self.words("plain.more", count=len(moves) - most))
        unbroken = "  ".join(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in entries)
        self._say(textwrap.fill(self.words("plain.moves", moves=unbroken), WIDTH, break_on_hyphens=False))

    # The commands

    def _help(self) -> None:
        self._say(self.words("plain.help"))
        for name in COMMANDS:
            self._say(f"  {self.words(f'plain.command.{name}')}: {self.words(f'plain.about.{name}')}")
        self._say(textwrap.fill(rulebook.controls(self.match.game, self.words), WIDTH))

    def _rules(self) -> None:
        self._say(rulebook.rules_of(self.match.game, self.words.language))

    def _moves(self) -> None:
        self._list(None)

    def _table(self) -> None:
        self._say("\n" + table_text(self.match, self.seating.viewer, self.words, asking=True))

    def _hint(self) -> None:
        game, state, thinking = self.match.game, self.match.state, self.seating.thinking(Level.HARD, self.effort)
        self._say(self.words("plain.hint", move=state.text(decide(game, state, thinking))))
        if remark := verdict(game, state, thinking.renewed()):
            self._say(self.words.of(remark))
        self.sitting.hints += 1

    def _undo(self) -> None:
        self.seating.undo(self.settings.autoplay)
        self._told = len(self.seating.log())
        self._save()
        self._say(self.words("plain.undone"))

    def _offer(self) -> None:
        if not self.seating.may_offer_draw:
            raise BadInput("ui.table.no_draws")
        other = 1 - self.match.state.to_move
        if self.sitting.players[other].level:
            accepted = accepts_draw(self.match, self.seating.thinking(Level.HARD, self.effort))
        else:
            accepted = self._agrees(self.words("ui.table.draw_question", seat=other))
        if not accepted:
            raise BadInput("ui.table.draw_declined", seat=other)
        self._end(Ending(Way.AGREED))

    def _resign(self) -> None:
        if (seat := self.seating.speaker) is None:
            raise BadInput("ui.table.own_turn")
        if self._agrees(self.words("ui.table.resign_question", seat=seat)):
            self._end(Ending(Way.RESIGNED, seat))

    def _end(self, ending: Ending) -> None:
        self.match.ending = ending
        self._save()

    def _quit(self) -> None:
        raise _Leave
