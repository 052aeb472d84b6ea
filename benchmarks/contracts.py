"""What each kind of contract earns a level in Mariáš and Skat, and how well it doubles. Prints Markdown tables.

python benchmarks/contracts.py licitovany-marias --deals 800
python benchmarks/contracts.py licitovany-marias --deals 300 --screen seven --redeals 30
python benchmarks/contracts.py licitovany-marias --deals 4500 --screen betl
python benchmarks/contracts.py skat --deals 300 --option kontra=true
python benchmarks/contracts.py skat --held 20

The level sits in all three seats. A contract is *forced* if it is the plain game of a player who never bid, and one
that is given up counts as the seven that was bid. With `--held`, one seat is dealt a contract that can hardly be lost
(see `HELD`), and the table says how often it gets to name that. With `--screen`, only the deals that look like
one contract of Mariáš are bid (see `SCREENS`), and only those that come to it are played. Few sevens are doubled, so
`--redeals` finds more: it deals the defenders of each seven anew, and plays where they then double it.
"""

import argparse
import random
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from intervals import mean, share
from ladder_match import Whims

from bonaparte_tui.engine.catalogue import find_game
from bonaparte_tui.engine.chance import Chance, LooseChance, RecordedChance, StagedChance
from bonaparte_tui.engine.player import Level
from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.games.cards.auction.common.declarer import BID, HOLD, TEN_LOW, Phase
from bonaparte_tui.games.cards.auction.licitovany_marias.contracts import Part
from bonaparte_tui.games.cards.auction.licitovany_marias.game import Marias
from bonaparte_tui.games.cards.auction.licitovany_marias.pay import Deal
from bonaparte_tui.kit.cards import GERMAN_PACK, Card, Rank, Suit
from bonaparte_tui.search.levels import decide
from bonaparte_tui.search.thinking import Thinking

FIRST_SEED = 2_000_000  # the bots were tuned on lower ones
CALL_EFFORT, CARD_EFFORT = 600, 150
LONG_TRUMPS = 3  # a redeal that gives no defender so many is not looked at


def _rows(hand: list[Card]) -> list[list[int]]:
    return [sorted(TEN_LOW.ranks.index(card.rank) for card in hand if card.suit is suit) for suit in Suit]


def is_betl(hand: list[Card]) -> bool:
    """Each suit runs up from the seven, but for one card to lead, which is no ace."""
    high = [height for row in _rows(hand) for place, height in enumerate(row) if height > place]
    return len(high) <= 1 and 7 not in high


def is_null(hand: list[Card]) -> bool:
    """No suit is higher than 7, 9, jack, king."""
    return all(height <= 2 * place for row in _rows(hand) for place, height in enumerate(row))


def is_solid(hand: list[Card]) -> bool:
    """Each suit runs down from the ace, for as long as an opponent can follow."""
    return all(height == 7 - place for row in _rows(hand) for place, height in enumerate(row[::-1][: 8 - len(row)]))


def is_grand(hand: list[Card]) -> bool:
    """Three jacks or more, and two aces with their tens."""
    aces = [card for card in hand if card.rank is Rank.ACE and card._replace(rank=Rank.TEN) in hand]
    return sum(card.rank is Rank.JACK for card in hand) >= 3 and len(aces) >= 2


HELD: dict[str, dict[str, Callable[[list[Card]], bool]]] = {
    "licitovany-marias": {"betl": is_betl, "durch": is_solid},
    "skat": {"null": is_null, "grand": is_grand},
}


def _with_talon(state: Marias) -> list[list[Card]]:
    return [hand + state.stock for hand in state.hands]


def looks_like_betl(state: Marias) -> bool:
    """Somebody could lay away and lead three cards, and be left with hardly a gap under the others."""

    def gaps(cards: list[Card]) -> list[int]:
        return sorted(height - place for row in _rows(cards) for place, height in enumerate(row))

    return any(sum(gaps(cards)[:-3]) <= 4 for cards in _with_talon(state))


def looks_like_durch(state: Marias) -> bool:
    """Somebody could keep ten cards with hardly a gap over them, in the first three rounds of each suit."""

    def gaps(cards: list[Card]) -> list[int]:
        return sorted(7 - min(place, 2) - row[-1 - min(place, 2)] for row in _rows(cards) for place in range(len(row)))

    return any(sum(gaps(cards)[:-2]) <= 3 for cards in _with_talon(state))


def looks_like_seven(state: Marias) -> bool:
    return any(len(row) >= 4 and row[0] == 0 for cards in _with_talon(state) for row in _rows(cards))


SCREENS = {"seven": looks_like_seven, "betl": looks_like_betl, "durch": looks_like_durch}


class Table:
    def __init__(self, game_id: str, options: dict[str, str], level: Level) -> None:
        self.game, self.level = find_game(game_id), level
        self.setup = self.game.setup(options=options)

    def dealt(self, chance: Chance) -> Any:
        return self.game.new_state(self.setup, Referee(chance))

    def play(self, state: Any, seed: int, until: Phase | None = None) -> set[int]:
        """Plays `state` on to a phase or to the end of the deal, and returns the seats that bid meanwhile."""
        referee, whims, bidders = Referee(RecordedChance(seed)), Whims(seed), set()
        while not state.result and state.phase is not until:
            effort = CARD_EFFORT if state.phase is Phase.PLAY else CALL_EFFORT
            move = decide(self.game, state, Thinking(self.level, whims.at(state), effort=effort))
            if move in (BID, HOLD):
                bidders.add(state.to_move)
            state.apply(move, referee)
        return bidders


def kind_of(state: Any, bidders: set[int]) -> str | None:
    if not isinstance(state, Marias):
        return state.topic if state.contract else None
    if state.contract is None:
        return "seven" if bidders else None
    kind = state.contract.kind.removesuffix("-seven").removesuffix("-hundred")
    return "game, forced" if kind == "game" and state.declarer not in bidders else kind


def parts_of(state: Any) -> Iterator[tuple[str, bool, bool]]:
    """Each thing that the defence could double, whether it did, and whether the thing failed."""
    if isinstance(state, Marias) and state.contract and state.tricks:
        hauls = state.haul([state.declarer]), state.haul(state.defenders)
        charges = Deal(state.contract, state.stakes, state.declarer, state.tricks, *hauls).charges()
        for (part, doubles), charge in zip(state.stakes.items(), charges, strict=False):
            if not part.is_against:
                yield part, doubles > 0, charge.rate < 0
            if part is Part.SEVEN:
                yield f"seven, against {longest_trumps(state)} trumps in one hand", doubles > 0, charge.rate < 0
    elif state.contract and getattr(state, "has_kontra", False):
        yield "any", state.doubles > 0, state.result.scores[state.declarer] < 0


def longest_trumps(state: Marias) -> int:
    """That a defender was dealt."""
    cards = [*state.plays, *((seat, card) for seat, hand in enumerate(state.hands) for card in hand)]
    return max(sum(seat == one and card.suit is state.trump for seat, card in cards) for one in state.defenders)


def doubled_anew(table: Table, declared: Marias, seed: int, redeals: int) -> Iterator[bool]:
    """Deals the defenders of a seven their cards anew. For each time that they double it: whether it failed."""
    chance = LooseChance(random.Random(seed))
    for _ in range(redeals):
        state = declared.resample(declared.declarer, chance)
        if longest_trumps(state) >= LONG_TRUMPS:
            table.play(state, seed, Phase.PLAY)
            if state.stakes[Part.SEVEN]:
                table.play(state, seed)
                yield next(has_failed for part, _, has_failed in parts_of(state) if part is Part.SEVEN)


def earnings(table: Table, seeds: range, only: str | None, redeals: int) -> None:
    scores: dict[str, list[float]] = defaultdict(list)
    parts: dict[str, Counter[tuple[bool, bool]]] = defaultdict(Counter)
    failures: list[bool] = []
    for seed in seeds:
        state = table.dealt(RecordedChance(seed))
        if only and not SCREENS[only](state):
            continue
        bidders = table.play(state, seed, Phase.DOUBLING)
        declared = state.contract.parts if isinstance(state, Marias) and state.contract else ()
        if only and only not in declared:
            continue
        if Part.SEVEN in declared:
            failures += doubled_anew(table, state, seed, redeals)
        table.play(state, seed)
        if kind := kind_of(state, bidders):
            scores[kind].append(state.result.scores[state.declarer])
        for part, is_doubled, has_failed in parts_of(state):
            parts[part][is_doubled, has_failed] += 1
    print("| Contract | Lost | The declarer's score |\n|---|--:|---|")
    for kind, found in sorted(scores.items()):
        print(f"| {kind} | {sum(score < 0 for score in found)} | {mean(found).rounded(1)} |")
    print("\n| Part | Played | Failed | Doubled | Doubled and failed |\n|---|--:|--:|--:|--:|")
    for part, counts in sorted(parts.items()):
        both = counts[True, True]
        print(f"| {part} | {counts.total()} | {both + counts[False, True]} | {both + counts[True, False]} | {both} |")
    if failures:
        print(f"\nOf the sevens that are doubled after a redeal, {share(sum(failures), len(failures)).percent()} fail")


def held(table: Table, seeds: range) -> None:
    print("| Held | Hands | Its holder names |\n|---|--:|---|")
    for kind, is_held in HELD[table.game.id].items():
        named: Counter[str | None] = Counter()
        for seed in seeds:
            rng, seat = random.Random(seed), seed % 3
            while not is_held(hand := rng.sample(GERMAN_PACK, 10)):
                pass
            pack = rng.sample([card for card in GERMAN_PACK if card not in hand], 22)
            for place, card in enumerate(hand):
                pack.insert(3 * place + seat, card)
            state = table.dealt(StagedChance(seed, (), [" ".join(map(str, pack))]))
            bidders = table.play(state, seed, Phase.PLAY)
            named[kind_of(state, bidders) if state.declarer == seat else None] += 1
        print(f"| {kind} | {len(seeds)} |", ", ".join(f"{one or 'nothing'} {n}" for one, n in named.most_common()), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=HELD)
    parser.add_argument("--level", type=Level, default=Level.HARD)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--held", type=int, metavar="HANDS")
    parser.add_argument("--screen", choices=SCREENS)
    parser.add_argument("--redeals", type=int, default=0)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    arguments, started = parser.parse_args(), time.process_time()
    table = Table(arguments.game, dict(option.split("=", 1) for option in arguments.option), arguments.level)
    seeds = range(arguments.first_seed, arguments.first_seed + (arguments.held or arguments.deals))
    if arguments.held:
        held(table, seeds)
    else:
        earnings(table, seeds, arguments.screen, arguments.redeals)
    print(f"\n{time.process_time() - started:.0f} s of processor time")


if __name__ == "__main__":
    main()
