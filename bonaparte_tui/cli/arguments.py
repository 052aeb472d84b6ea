"""The commands and their flags."""

import argparse
import re
from collections.abc import Callable, Sequence
from math import inf
from typing import Any, NoReturn

from bonaparte_tui.cli.output import RELEASE
from bonaparte_tui.engine.message import WrongUse, msg
from bonaparte_tui.exchange.formats import FORMATS, JSON
from bonaparte_tui.text.words import LANGUAGES, Words

# argparse words its complaints in English, and hands over nothing but the sentence.
COMPLAINTS = {
    r"argument (?P<name>\S+): invalid choice: '?(?P<value>.*?)'? \(choose from (?P<choices>.*)\)": "cli.wrong.choice",
    r"argument (?P<name>\S+): expected (at least )?one argument": "cli.wrong.no_value",
    r"argument (?P<name>\S+): ignored explicit argument .*": "cli.wrong.no_switch_value",
    r"argument (?P<name>\S+): (?P<problem>.*)": "cli.wrong.value",
    r"the following arguments are required: (?P<names>.*)": "cli.wrong.missing",
    r"unrecognized arguments: (?P<names>.*)": "cli.wrong.unknown",
}


class _Parser(argparse.ArgumentParser):
    """`define` adds its flags, once it has something to parse: one run never needs those of two commands."""

    def __init__(self, words: Words, define: Callable[["_Parser"], None], **kwargs: Any) -> None:
        # An abbreviation that works today would break when a later flag begins the same way.
        super().__init__(allow_abbrev=False, add_help=False, **kwargs)
        self.words = words
        self._define = define

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        self._arguments = self.add_argument_group(self.words("cli.heading.arguments"))
        self._flags = self.add_argument_group(self.words("cli.heading.flags"))
        self.flag("-h", "--help", action="help")
        self.flag("--lang", choices=LANGUAGES)
        self._define(self)
        return super().parse_known_args(args, namespace)

    def flag(self, *names: str, about: str = "", **how: Any) -> None:
        """Its help is the message of its name, unless `about` names another."""
        group = self._flags if names[0].startswith("-") else self._arguments
        group.add_argument(*names, help=self.words(f"cli.flag.{about or names[-1].lstrip('-')}"), **how)

    def number(self, kind: type[int] | type[float], least: int | None = None) -> Callable[[str], float]:
        def read(text: str) -> float:
            try:
                if (-inf if least is None else least) <= kind(text) < inf:
                    return kind(text)
            except ValueError:
                pass
            key = "cli.whole" if least is None else "cli.whole_from" if kind is int else "cli.number_from"
            raise argparse.ArgumentTypeError(self.words(key, text=text, least=least or 0))

        return read

    def port(self, text: str) -> int:
        if text.isascii() and text.isdigit() and len(text) < 6 and int(text) < 1 << 16:
            return int(text)
        raise argparse.ArgumentTypeError(self.words("cli.port", text=text))

    def format_help(self) -> str:
        return super().format_help().replace("usage:", self.words("cli.heading.usage"), 1)

    def error(self, message: str) -> NoReturn:
        known = ((key, re.fullmatch(form, message, re.DOTALL)) for form, key in COMPLAINTS.items())
        problem = next((msg(key, **found.groupdict()) for key, found in known if found), message)
        raise WrongUse("cli.usage", problem=problem, command=self.prog)


def parse(argv: Sequence[str], words: Words) -> argparse.Namespace:
    """Its `module` is that of the command."""
    return _Parser(words, _arcade, prog="bonaparte", description=words("cli.about")).parse_args(argv)


def _arcade(top: _Parser) -> None:
    top.set_defaults(module="arcade")
    top.flag("--version", action="version", version=RELEASE)
    commands = top.add_subparsers(title=top.words("cli.heading.commands"), metavar="COMMAND")
    for name, define in COMMANDS.items():
        summary = top.words(f"cli.command.{name}")
        command = commands.add_parser(name, words=top.words, define=define, help=summary, description=summary)
        command.set_defaults(module="listing" if name == "list" else name)


def _game(command: _Parser, **how: Any) -> None:
    command.flag("game", metavar="GAME", **how)
    command.flag("--option", action="append", default=[], metavar="KEY=VALUE")
    command.flag("--position", metavar="P")


def _play(command: _Parser) -> None:
    _game(command)
    command.flag("--seats", metavar="human,hard")
    command.flag("--seed", type=command.number(int), metavar="N")
    command.flag("--plain", action="store_true")


def _host(command: _Parser) -> None:
    _game(command, nargs="?")
    command.flag("--seats", about="host_seats", metavar="guest,guest,hard")
    command.flag("--seed", type=command.number(int), metavar="N")
    command.flag("--resume", nargs="?", const=0, type=command.number(int, 1), metavar="MATCH")
    command.flag("--hints", action="store_true")
    command.flag("--listen", metavar="ADDRESS")
    command.flag("--web-port", type=command.port, metavar="N")
    command.flag("--ssh-port", type=command.port, metavar="N")
    command.flag("--json", about="host_json", action="store_true")


def _learn(command: _Parser) -> None:
    command.flag("game", metavar="GAME")
    command.flag("--plain", action="store_true")


def _resume(command: _Parser) -> None:
    command.flag("--plain", action="store_true")


def _list(command: _Parser) -> None:
    command.flag("--search", about="find", nargs="+", default=[], metavar="WORDS")
    for name in ("--players", "--minutes", "--age"):
        command.flag(name, type=command.number(int, 1), metavar="N")
    command.flag("--json", action="store_true")


def _rules(command: _Parser) -> None:
    command.flag("game", nargs="?", metavar="GAME")
    command.flag("--search", nargs="+", metavar="WORDS")


def _arena(command: _Parser) -> None:
    _game(command)
    command.flag("--seats", required=True, metavar="hard,random")
    command.flag("--games", type=command.number(int, 1), default=10, metavar="N")
    command.flag("--seconds", type=command.number(float, 0), default=1.0, metavar="S")
    command.flag("--seed", type=command.number(int), metavar="N")
    command.flag("--json", action="store_true")


def _perft(command: _Parser) -> None:
    _game(command)
    command.flag("depth", type=command.number(int, 0), metavar="DEPTH")


def _history(command: _Parser) -> None:
    command.flag("--json", action="store_true")


def _export(command: _Parser) -> None:
    command.flag("match", type=command.number(int), metavar="MATCH")
    command.flag("--format", choices=FORMATS, type=str.lower, default=JSON)


def _replay(command: _Parser) -> None:
    command.flag("file", metavar="FILE")
    command.flag("--game", about="holds", metavar="GAME")
    command.flag("--encoding", choices=("utf-8", "cp1250", "cp1251", "cp1252", "latin-1"), type=str.lower)
    command.flag("--check", action="store_true")
    command.flag("--number", type=command.number(int, 1), metavar="N")
    command.flag("--plain", action="store_true")


def _review(command: _Parser) -> None:
    command.flag("match", about="match_or_file", metavar="MATCH|FILE")
    command.flag("--seconds", about="review_seconds", type=command.number(float, 0), metavar="S")
    command.flag("--game", about="holds", metavar="GAME")
    command.flag("--number", type=command.number(int, 1), metavar="N")
    command.flag("--json", action="store_true")


COMMANDS = {
    "play": _play, "host": _host, "learn": _learn, "resume": _resume, "list": _list, "rules": _rules, "arena": _arena,
    "perft": _perft, "history": _history, "export": _export, "replay": _replay, "review": _review,
}  # fmt: skip
