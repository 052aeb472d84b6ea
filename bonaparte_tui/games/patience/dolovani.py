"""Mining: a walk over cards that share a suit or a rank."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bonaparte_tui.engine.chance import Chance
from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Scene
from bonaparte_tui.engine.setup import Setup
from bonaparte_tui.games.common.placement import bad_position
from bonaparte_tui.games.patience.common.grid import (
    Cells,
    neighbours,
    place_name,
    present,
    read_cells,
    without,
    write_cells,
)
from bonaparte_tui.games.patience.common.patience import Patience
from bonaparte_tui.games.patience.common.tours import snake, stirred
from bonaparte_tui.games.patience.common.winnable import WINNABLE, builders_chance
from bonaparte_tui.kit.cards import GERMAN_PACK, Card, Suit
from bonaparte_tui.scenes.cardgrid import CardGrid, Place

COLUMNS, ROWS, MINERS = 6, 5, 2
SIZE = COLUMNS * ROWS
NEAR = neighbours(COLUMNS, ROWS)
EDGE = tuple(place for place, near in enumerate(NEAR) if len(near) < 8)


class Step(NamedTuple):
    place: int
    miner: int | None = None


def _match(one: Card | None, other: Card | None) -> bool:
    return one is not None and other is not None and (one.suit is other.suit or one.rank is other.rank)


class Mine(NamedTuple):
    """The card at `at` is already won, but lies there until it is left."""

    cells: Cells
    miners: Cells
    at: int | None = None

    @property
    def score(self) -> int:
        return self.cells.count(None) + (self.at is not None)

    def plain_steps(self) -> list[Step]:
        if self.at is None:
            return [Step(place) for place in EDGE]
        return [Step(place) for place in NEAR[self.at] if _match(self.cells[self.at], self.cells[place])]

    def moves(self) -> list[Step]:
        """Places with few ways out come first, as those are the ones that get cut off."""
        steps = self.plain_steps()
        if not steps and self.at is not None:
            steps = [
                Step(place, number)
                for place in NEAR[self.at]
                for number, miner in enumerate(self.miners)
                if _match(miner, self.cells[place])
            ]
        if len(steps) > 1:
            steps.sort(key=lambda step: len([near for near in NEAR[step.place] if self.cells[near]]))
        return steps

    def after(self, step: Step) -> "Mine":
        cells = self.cells if self.at is None else without(self.cells, self.at)
        return Mine(cells, self.miners if step.miner is None else without(self.miners, step.miner), step.place)


def _read(position: str) -> Mine:
    if position.count(" ") != 2:
        raise bad_position("dolovani.position_mine")
    grid, spare, where = position.split(" ")
    cells, miners = read_cells(grid, COLUMNS, ROWS, GERMAN_PACK), read_cells(spare, MINERS, 1, GERMAN_PACK)
    if set(present(cells)) & set(miners):
        raise bad_position("patience.position_cards")
    if where == "-" and all(cells + miners):
        return Mine(cells, miners)
    at = next((place for place in range(SIZE) if cells[place] and place_name(place, COLUMNS) == where), None)
    tunnel = [] if at is None else [at]
    for place in tunnel:
        tunnel += [near for near in NEAR[place] if not cells[near] and near not in tunnel]
    if len(tunnel) != cells.count(None) + 1 or len(tunnel) <= miners.count(None) or not set(tunnel) & set(EDGE):
        raise bad_position("dolovani.position_mine")
    return Mine(cells, miners, at)


def built_mine(chance: Chance, *, is_round: bool) -> tuple[list[Card], list[int]]:
    """The cards, laid so that each matches the next along a random walk from the edge, and that walk.

    A round walk ends beside its start on a card that matches the first, so that it can be begun anywhere.
    """
    matching = [
        [number for number, other in enumerate(GERMAN_PACK) if other != card and _match(card, other)]
        for card in GERMAN_PACK
    ]
    walk = stirred(snake(COLUMNS, ROWS), NEAR, lambda path: path[0] in (NEAR[path[-1]] if is_round else EDGE), chance)
    by_suits = snake(len(GERMAN_PACK) // len(Suit), len(Suit))
    chain = stirred(by_suits, matching, lambda path: not is_round or path[0] in matching[path[SIZE - 1]], chance)
    numbers = [*(chain[walk.index(place)] for place in range(SIZE)), *chain[SIZE:]]
    return [GERMAN_PACK[number] for number in numbers], walk


class Mining(Patience[Step]):
    """`dark` holds the places that lie face down; those of the miners follow those of the mine."""

    goal = SIZE
    loses_equipment = True
    dark: frozenset[int] = frozenset()

    def __init__(self, setup: Setup, referee: Referee) -> None:
        self.is_winnable = setup.switch(WINNABLE)
        if setup.position is not None:
            self.field = _read(setup.position)
        elif self.is_winnable:
            # In the dark the first step is blind, so any must do.
            self.field = self._laid(built_mine(builders_chance(referee.chance), is_round=bool(self.dark))[0])
        else:
            self.field = self._laid(referee.chance.shuffled(GERMAN_PACK))

    @staticmethod
    def _laid(cards: Sequence[Card | None], at: int | None = None) -> Mine:
        return Mine(tuple(cards[:SIZE]), tuple(cards[SIZE:]), at)

    @property
    def cards(self) -> Cells:
        return self.field.cells + self.field.miners

    @property
    def score(self) -> int:
        return self.field.score

    def moves(self) -> list[Step]:
        return self.field.moves()

    def play(self, move: Step, referee: Referee) -> None:
        if move.miner is not None:
            referee.say("dolovani.miner_helps", card=tuple(present([self.field.miners[move.miner]])))
        self.field = self.field.after(move)
        referee.say("dolovani.mined", card=tuple(present([self.cards[move.place]])))
        self.dark -= {move.place, *NEAR[move.place]}
        if SIZE in self.dark and self.score < self.goal and not self.field.plain_steps():
            self.dark -= set(range(SIZE, SIZE + MINERS))
            referee.say("dolovani.miners_shown", cards=tuple(present(self.field.miners)))

    def _pick_at(self, place: int) -> str:
        card = self.cards[place]
        return str(card) if card and place not in self.dark else place_name(place, COLUMNS)

    def picks_for(self, move: Step) -> tuple[str, ...]:
        """A miner is named only where either of the two would do."""
        if move.miner is not None and all(_match(miner, self.cards[move.place]) for miner in self.field.miners):
            return self._pick_at(move.place), self._pick_at(SIZE + move.miner)
        return (self._pick_at(move.place),)

    def why_not(self, picks: Sequence[str]) -> Message | None:
        if self.field.at is None:
            return msg("dolovani.start_at_edge")
        if len(picks) > 1:
            return msg("dolovani.miner_first")
        is_stuck = not self.field.plain_steps()
        if picks[-1] in map(self._pick_at, range(SIZE, SIZE + MINERS)):
            return msg("dolovani.card_before_miner" if is_stuck else "dolovani.miner_when_stuck")
        return msg("dolovani.miner_rule" if is_stuck else "dolovani.step_rule")

    def ask(self, picks: Sequence[str]) -> Message:
        if self.field.at is None:
            return msg("dolovani.ask_start")
        if picks:
            return msg("dolovani.ask_miner")
        return msg("dolovani.ask_step" if self.field.plain_steps() else "dolovani.ask_rescue")

    def scene(self, seat: int | None, picks: Sequence[str] = ()) -> Scene:
        notes = [msg("dolovani.miners_left", count=len(present(self.field.miners)))]
        if self.field.at is not None and (card := self.cards[self.field.at]):
            notes.append(msg("dolovani.standing", card=card))
        return super().scene(seat, picks)._replace(notes=tuple(notes))

    def tableau(self, picks: Sequence[str]) -> CardGrid:
        places = []
        for place, card in enumerate(self.cards):
            row, column = divmod(place, COLUMNS) if place < SIZE else (place - SIZE, COLUMNS)
            if place in self.dark:
                places.append(Place(column, row, self._pick_at(place), backs=1))
            else:
                places.append(Place(column, row, self._pick_at(place), card, occupied=place == self.field.at))
        return CardGrid(tuple(places), COLUMNS + 1, ROWS, COLUMNS)

    def equipment(self) -> Counter[Card]:
        return Counter(present(self.cards))

    def position(self) -> str:
        cells, miners, at = self.field
        where = "-" if at is None else place_name(at, COLUMNS)
        return f"{write_cells(cells, COLUMNS)} {write_cells(miners, MINERS)} {where}"


start = Mining
