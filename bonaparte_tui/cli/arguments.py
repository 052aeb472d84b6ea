"""The commands and their flags."""

import argparse
import re
from collections.abc import Callable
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
    def __init__(self, words: Words, **kwargs: Any) -> None:
        # An abbreviation that works today would break when a later flag begins the same way.
        super().__init__(allow_abbrev=False, add_help=False, **kwargs)
        self._words = words
        self.positionals = self.add_argument_group(words("cli.heading.arguments"))
        self.flags = self.add_argument_group(words("cli.heading.flags"))
        self.flags.add_argument("-h", "--help", action="help", help=words("cli.flag.help"))

    def format_help(self) -> str:
        return super().format_help().replace("usage:", self._words("cli.heading.usage"), 1)

    def error(self, message: str) -> NoReturn:
        known = ((key, re.fullmatch(form, message, re.DOTALL)) for form, key in COMPLAINTS.items())
        problem = next((msg(key, **found.groupdict()) for key, found in known if found), message)
        raise WrongUse("cli.usage", problem=problem, command=self.prog)


def parser(words: Words) -> argparse.ArgumentParser:
    def number(kind: type[int] | type[float], least: int | None = None) -> Callable[[str], float]:
        def read(text: str) -> float:
            try:
                if (-inf if least is None else least) <= kind(text) < inf:
                    return kind(text)
            except ValueError:
                pass
            key = "cli.whole" if least is None else "cli.whole_from" if kind is int else "cli.number_from"
            raise argparse.ArgumentTypeError(words(key, text=text, least=least or 0))

        return read

    def flag(target: _Parser, name: str, **how: Any) -> None:
        group = target.flags if name.startswith("-") else target.positionals
        group.add_argument(name, help=words(f"cli.flag.{name.lstrip('-')}"), **how)

    def command(name: str, module: str | None = None) -> _Parser:
        summary = words(f"cli.command.{name}")
        added: _Parser = commands.add_parser(name, words=words, help=summary, description=summary)
        added.set_defaults(module=module or name)
        flag(added, "--lang", choices=LANGUAGES)
        return added

    def game_command(name: str, **how: Any) -> _Parser:
        added = command(name)
        flag(added, "game", metavar="GAME", **how)
        flag(added, "--option", action="append", default=[], metavar="KEY=VALUE")
        flag(added, "--position", metavar="P")
        return added

    top = _Parser(words, prog="bonaparte", description=words("cli.about"))
    top.set_defaults(module="arcade")
    flag(top, "--version", action="version", version=RELEASE)
    flag(top, "--lang", choices=LANGUAGES)
    commands = top.add_subparsers(title=words("cli.heading.commands"), metavar="COMMAND")

    play = game_command("play")
    flag(play, "--seats", metavar="human,hard")
    flag(play, "--seed", type=number(int), metavar="N")
    flag(play, "--plain", action="store_true")

    def port(text: str) -> int:
        if text.isascii() and text.isdigit() and len(text) < 6 and int(text) < 1 << 16:
            return int(text)
        raise argparse.ArgumentTypeError(words("cli.port", text=text))

    host = game_command("host", nargs="?")
    host.flags.add_argument("--seats", metavar="guest,guest,hard", help=words("cli.flag.host_seats"))
    flag(host, "--seed", type=number(int), metavar="N")
    flag(host, "--resume", nargs="?", const=0, type=number(int, 1), metavar="MATCH")
    flag(host, "--hints", action="store_true")
    flag(host, "--listen", metavar="ADDRESS")
    flag(host, "--web-port", type=port, metavar="N")
    flag(host, "--ssh-port", type=port, metavar="N")
    host.flags.add_argument("--json", action="store_true", help=words("cli.flag.host_json"))

    learn = command("learn")
    flag(learn, "game", metavar="GAME")
    flag(learn, "--plain", action="store_true")

    flag(command("resume"), "--plain", action="store_true")

    listing = command("list", "listing")
    listing.flags.add_argument("--search", nargs="+", default=[], metavar="WORDS", help=words("cli.flag.find"))
    for name in ("--players", "--minutes", "--age"):
        flag(listing, name, type=number(int, 1), metavar="N")
    flag(listing, "--json", action="store_true")

    rules = command("rules")
    flag(rules, "game", nargs="?", metavar="GAME")
    flag(rules, "--search", nargs="+", metavar="WORDS")

    arena = game_command("arena")
    flag(arena, "--seats", required=True, metavar="hard,random")
    flag(arena, "--games", type=number(int, 1), default=10, metavar="N")
    flag(arena, "--seconds", type=number(float, 0), default=1.0, metavar="S")
    flag(arena, "--seed", type=number(int), metavar="N")
    flag(arena, "--json", action="store_true")

    flag(game_command("perft"), "depth", type=number(int, 0), metavar="DEPTH")
    flag(command("history"), "--json", action="store_true")

    export = command("export")
    flag(export, "match", type=number(int), metavar="MATCH")
    flag(export, "--format", choices=FORMATS, type=str.lower, default=JSON)

    replay = command("replay")
    flag(replay, "file", metavar="FILE")
    replay.flags.add_argument("--game", metavar="GAME", help=words("cli.flag.holds"))
    flag(replay, "--encoding", choices=("utf-8", "cp1250", "cp1251", "cp1252", "latin-1"), type=str.lower)
    flag(replay, "--check", action="store_true")
    flag(replay, "--number", type=number(int, 1), metavar="N")
    flag(replay, "--plain", action="store_true")

    review = command("review")
    review.positionals.add_argument("match", metavar="MATCH|FILE", help=words("cli.flag.match_or_file"))
    review.flags.add_argument("--seconds", type=number(float, 0), metavar="S", help=words("cli.flag.review_seconds"))
    review.flags.add_argument("--game", metavar="GAME", help=words("cli.flag.holds"))
    flag(review, "--number", type=number(int, 1), metavar="N")
    flag(review, "--json", action="store_true")
    return top
