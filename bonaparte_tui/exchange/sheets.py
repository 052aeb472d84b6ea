"""The syntax that PGN and PDN share: a text is cut into games, each with its tags and its main line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bonaparte_tui.engine.message import Message, msg

FIRST_WINS, SECOND_WINS, DRAWN, OPEN = "1-0", "0-1", "1/2-1/2", "*"
RESULTS = {
    "1-0": FIRST_WINS, "2-0": FIRST_WINS, "0-1": SECOND_WINS, "0-2": SECOND_WINS, "*": OPEN,
    "1/2-1/2": DRAWN, "1/2": DRAWN, "½-½": DRAWN, "1-1": DRAWN,
}  # fmt: skip
_RESULT = "|".join(re.escape(result).replace(r"\-", "[-–—:]") for result in RESULTS)
# Every repeat is bounded or cannot fail, which keeps the reading linear.
STRUCTURE = re.compile(
    r"""\[[ \t]{0,9}(?P<tag>[A-Za-z]\w{0,40})[ \t]{0,40}"""
    r"""(?:["“„](?P<value>.{0,600}?)["”“][ \t]{0,9}|[ \t](?P<bare>[^\]"\n]{0,200}))\]"""
    r"|(?P<comment>\{[^}]*\}?)|;.*|(?<![^\n])%.*|(?P<open>\()|(?P<close>\))"
    rf"|(?<![^\s)}}])(?P<result>{_RESULT})(?![^\s\[{{(;])"
)
MOVE_NUMBER = re.compile(r"(?<![\w-])(\d{1,4})(?:\s?[.…][.…\s]*)")
A_MOVE = r"[^\W\d]?[a-h]?[x:]?[a-j]\d|\d\d?\s?[-x:]\s?\d"
HAS_MOVES = re.compile(rf"\A\s*(?:{A_MOVE})|\d[.…]\s?(?:{A_MOVE})")
FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞×–—‑", "KQRBNKQRBNx---", "♙♟")
SPACED_LINK = re.compile(r"(?<=\d) ?([-x:]) ?(?=\d\d?\b(?!\.)|[a-j]\d)")
REMARK = re.compile(r"\$\d+|(?<![a-zA-Z])(?:e\.p\.|ep\b|mat\b)|(?<![^\s!?])T?N(?!\S)")
SIGNS = "!?+#*=/-~±∓∞⩲⩱□†‡.…,"


@dataclass
class Sheet:
    """One game as it is written. Tags are in lower case. `fault` is what makes it unreadable."""

    number: int
    tags: dict[str, str] = field(default_factory=dict)
    pieces: list[str] = field(default_factory=list)
    ending: str | None = None
    fault: Message | None = None

    @property
    def result(self) -> str:
        """The one after the moves goes before the tag's."""
        given = (_result(self.ending or ""), _result(self.tags.get("result", "")))
        return next((result for result in given if result != OPEN), OPEN)

    @property
    def first_number(self) -> int | None:
        found = MOVE_NUMBER.match(self.pieces[0].lstrip()) if self.pieces else None
        return int(found[1]) if found else None

    def moves(self) -> list[str]:
        """Without numbers, remarks and annotation marks."""
        text = REMARK.sub(" ", " ".join(" ".join(self.pieces).translate(FIGURINES).split()))
        words = MOVE_NUMBER.sub(" ", SPACED_LINK.sub(r"\1", text)).split()
        # A null move is all signs too, but leaving it out would hand the next move to the wrong side.
        bare = (word if word == "--" else word.strip(SIGNS) for word in words)
        return [word for word in bare if word and not (word.isdigit() and len(word) < 4)]

    def is_a_game(self) -> bool:
        """A heading or a signature between games is not."""
        return bool(self.tags or self.fault or HAS_MOVES.search(" ".join(self.pieces).translate(FIGURINES)))


def _result(text: str) -> str:
    return RESULTS.get(re.sub("[–—:]", "-", text.replace(" ", "")), OPEN)


def sheets(text: str) -> Iterator[Sheet]:
    sheet, depth, done = Sheet(1), 0, 0

    def finished() -> Iterator[Sheet]:
        nonlocal sheet, depth
        if depth:
            sheet.fault = sheet.fault or msg("notation.open_variation")
        if is_a_game := sheet.is_a_game():
            yield sheet
        sheet, depth = Sheet(sheet.number + is_a_game), 0

    for found in STRUCTURE.finditer(text):
        between, done = text[done : found.start()], found.end()
        if not depth and between and not between.isspace():
            sheet.pieces.append(between)
        if name := found["tag"]:
            if sheet.pieces or depth or (name.lower() in sheet.tags and name.lower() in ("event", "white")):
                yield from finished()
            sheet.tags[name.lower()] = re.sub(r'\\(["\\])', r"\1", found["value"] or found["bare"] or "").strip()
        elif found["open"] or found["close"]:
            if found["close"] and not depth and sheet.tags:
                sheet.fault = msg("notation.stray_bracket")
            depth = max(depth + (1 if found["open"] else -1), 0)
        elif (comment := found["comment"]) and (not comment.endswith("}") or "\n[Event " in comment):
            sheet.fault = msg("notation.open_comment")
        elif found["result"] and not depth:
            sheet.ending = found["result"]
            yield from finished()
    if not depth and text[done:].strip():
        sheet.pieces.append(text[done:])
    yield from finished()
