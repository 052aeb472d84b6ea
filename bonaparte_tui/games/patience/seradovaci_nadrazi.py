"""The Marshalling Yard, known elsewhere as Gaps."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Final, Literal, NamedTuple, TypeAlias

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Button, Prompt, Scene
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.placement import bad_position
from bonaparte_tui.games.patience.common.grid import Cells, place_name, present, read_cells, swapped, write_cells
from bonaparte_tui.games.patience.common.patience import Patience
from bonaparte_tui.games.patience.common.winnable import WINNABLE, draw_proven
from bonaparte_tui.kit.cards import FRENCH_PACK, RANKS, Card, Rank, Suit, card_named
from bonaparte_tui.scenes.cardgrid import CardGrid, Place

COLUMNS, ROWS = 14, 4
TRAINS = tuple(tuple(Card(suit, rank) for rank in (Rank.ACE, *RANKS[:-1])) for suit in Suit)
ACES = tuple(train[0] for train in TRAINS)
NEXT: dict[Card | None, Card] = {card: following for train in TRAINS for card, following in pairwise(train)}
BEFORE = {following: card for train in TRAINS for card, following in pairwise(train)}
REDEAL: Final = "redeal"
Move: TypeAlias = Card | Literal["redeal"]


class Yard(NamedTuple):
    cells: Cells

    def lengths(self) -> list[int]:
        """How many cards of each row are in order, with the ace."""
        lengths = []
        for row, train in enumerate(TRAINS):
            length = 1
            while length < len(train) and self.cells[row * COLUMNS + length] == train[length]:
                length += 1
            lengths.append(length)
        return lengths

    @property
    def score(self) -> int:
        return sum(self.lengths()) - ROWS

    def moves(self) -> list[Card]:
        """Those that fill a gap further to the left come first."""
        gaps = sorted((place for place, card in enumerate(self.cells) if not card), key=lambda place: place % COLUMNS)
        return [NEXT[self.cells[gap - 1]] for gap in gaps if self.cells[gap - 1] in NEXT]

    def after(self, card: Card) -> "Yard":
        return Yard(swapped(self.cells, self.cells.index(card), self.cells.index(BEFORE[card]) + 1))


def _winnable(chance: Chance) -> list[Card]:
    """It comes out without a redeal. The aces stay where they are, so each row moves to its renamed ace."""
    proven = draw_proven("seradovaci-nadrazi", chance)
    cards, length = proven.deal(FRENCH_PACK), COLUMNS - 1
    return [card for row in map(proven.suits.index, Suit) for card in cards[row * length : (row + 1) * length]]


class MarshallingYard(Patience[Move]):
    goal = len(FRENCH_PACK) - ROWS

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.redeals = setup.number("redeals")
        if setup.position is not None:
            self._read(setup.position)
            return
        pack = _winnable(referee.chance) if setup.switch(WINNABLE) else referee.chance.shuffled(FRENCH_PACK)
        dealt = iter(None if card in ACES else card for card in pack)
        self.field = Yard(tuple(next(dealt) if column else ace for ace in ACES for column in range(COLUMNS)))

    def _read(self, position: str) -> None:
        grid, _, redeals = position.partition(" ")
        cells = read_cells(grid, COLUMNS, ROWS, FRENCH_PACK)
        if cells[::COLUMNS] != ACES or cells.count(None) != ROWS:
            raise bad_position("seradovaci_nadrazi.position_yard")
        if redeals not in map(str, range(self.redeals + 1)):
            raise bad_position("seradovaci_nadrazi.position_redeals", most=self.redeals)
        self.field, self.redeals = Yard(cells), int(redeals)

    def position(self) -> str:
        return f"{write_cells(self.field.cells, COLUMNS)} {self.redeals}"

    @property
    def score(self) -> int:
        return self.field.score

    def moves(self) -> Sequence[Move]:
        if cards := self.field.moves():
            return cards
        return [REDEAL] if self.redeals else []

    def play(self, move: Move, referee: Referee) -> None:
        if isinstance(move, Card):
            self.field = self.field.after(move)
            referee.say("seradovaci_nadrazi.coupled", card=move, other=BEFORE[move])
            referee.mark([str(move)])
            return
        lengths, cells = self.field.lengths(), list[Card | None]()
        loose = [card for train, length in zip(TRAINS, lengths, strict=True) for card in train[length:]]
        loose = referee.chance.shuffled(loose)
        for train, length in zip(TRAINS, lengths, strict=True):
            cells += [*train[:length], None, *(loose.pop() for _ in train[length:])]
        self.field = Yard(tuple(cells))
        self.redeals -= 1
        referee.say("seradovaci_nadrazi.redealt")

    def picks_for(self, move: Move) -> tuple[str, ...]:
        return (str(move),)

    def why_not(self, picks: Sequence[str]) -> Message | None:
        if picks[-1] == REDEAL:
            return msg("seradovaci_nadrazi.redeal_when_stuck")
        card = card_named(picks[-1], FRENCH_PACK)
        if not card:
            return msg("seradovaci_nadrazi.dead_gap")
        return (
            msg("seradovaci_nadrazi.aces_stay")
            if card in ACES
            else msg("seradovaci_nadrazi.no_gap", card=card, other=BEFORE[card])
        )

    def ask(self, picks: Sequence[str]) -> Message:
        return msg("seradovaci_nadrazi.ask_gap" if self.field.moves() else "seradovaci_nadrazi.ask_redeal")

    def prompt(self, picks: Sequence[str]) -> Prompt:
        prompt = super().prompt(picks)
        if picks:
            return prompt
        previews: dict[str, tuple[str, ...]] = {}
        for card in self.field.moves():
            previews |= {str(card): (f"{card}#gap",), f"{card}#gap": (str(card),)}
        return Prompt(prompt.text, (Button(REDEAL, msg("seradovaci_nadrazi.redeal")), *prompt.buttons), previews)

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        return super().scene(seat, picks)._replace(notes=(msg("seradovaci_nadrazi.redeals_left", count=self.redeals),))

    def tableau(self, picks: Sequence[str]) -> CardGrid:
        cells, lengths, places = self.field.cells, self.field.lengths(), []
        for place, card in enumerate(cells):
            row, column = divmod(place, COLUMNS)
            if card:
                places.append(Place(column, row, str(card), card, settled=column < lengths[row]))
            elif wanted := NEXT.get(cells[place - 1]):
                places.append(Place(column, row, f"{wanted}#gap", sign=wanted.rank.letter + wanted.sign.symbol))
            else:
                places.append(Place(column, row, place_name(place, COLUMNS), sign="×"))
        return CardGrid(tuple(places), COLUMNS, ROWS, has_stubs=True)

    def equipment(self) -> Counter[Card]:
        return Counter(present(self.field.cells))


start = MarshallingYard
