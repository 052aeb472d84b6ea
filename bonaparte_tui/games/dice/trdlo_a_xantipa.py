"""Trdlo a Xantipa: the first to have thrown both a pair and a seven wins."""

from bonaparte_tui.engine.message import Message, msg
from bonaparte_tui.games.common.fields import Word
from bonaparte_tui.games.dice.common.desk import added, plain
from bonaparte_tui.games.dice.common.race import SetRace
from bonaparte_tui.scenes.desk import Box, Ink, Lane, Throw

SEVEN, PAIR = "seven", "pair"
TITLES = {PAIR: msg("trdlo_a_xantipa.fool"), SEVEN: msg("dice.xanthippe")}


class FoolAndXanthippe(SetRace[str]):
    dice_count = 2
    goal = len(TITLES)
    written_as = "titles", Word(TITLES)

    def settle(self) -> Throw:
        title = SEVEN if sum(self.dice) == 7 else PAIR if self.dice[0] == self.dice[1] else None
        working = (msg("dice.a_pair"),) if title == PAIR else added(self.dice)
        if title is None or title in self.collected[self.to_move]:
            return self.miss(*working)
        self.hold([*self.collected[self.to_move], title])
        return Throw(plain(self.dice), working, self.news("dice.becomes", title=TITLES[title]))

    def victory(self) -> Message:
        return msg("trdlo_a_xantipa.both_titles")

    def lanes(self) -> tuple[Lane, ...]:
        def box(name: Message, is_held: bool) -> Box:
            return Box(msg("dice.marked", mark="★" if is_held else "·", entry=name), Ink.WON if is_held else Ink.PLAIN)

        return tuple(
            Lane(seat, tuple(box(name, title in held) for title, name in TITLES.items()))
            for seat, held in enumerate(self.collected)
        )

    def aim(self) -> Message:
        return msg("trdlo_a_xantipa.aim.titles")


start = FoolAndXanthippe
