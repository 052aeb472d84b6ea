"""The odds of winning from a board, by the race and by what the men hold and risk."""

from functools import lru_cache
from itertools import product
from math import exp, sqrt
from typing import NamedTuple

from bonaparte_tui.games.backgammon.rules import BAR, HOME, MEN, OFF, Rules, Side, dice_of, pips, rearmost

MIDPOINT = 13
ON_ROLL = 4.0  # half an average throw
PIPS_PER_DIE = 3.5
RACE_SPREAD = 0.8  # the lead that makes the odds e to 1, over the root of both pip counts

# The weights for contact follow a least-squares fit to GNU Backgammon's odds in some 2,400 turns.
CONTACT_SPREAD = 59.0  # the lead that makes the odds e to 1
RACE_WORTH = 9.0  # of a lead in pips as large as the root of both pip counts
BLOCKS = {1: -6.0, 2: -3.0, 3: 5.5, 4: 10.5, 5: 15.5, 6: 19.0, 7: 10.5, 8: 6.0, 9: 8.5, 10: 8.5, 11: 5.5}
PASSED = 0.25  # the share that counts of a home point with no enemy behind it
ANCHORS = {13: 8.0, 18: 3.0, 19: 7.5, 20: 8.5, 21: 8.0, 22: 5.5, 23: -5.0, 24: -3.0}
PRIMES = (0.0, 0.0, 0.0, 2.5, 6.5, 15.0, 26.0)  # by the points in a row, for the first man behind them
SPARES = {1: -8.0, 2: -6.5, 3: -4.0, 4: -2.0, 5: -0.5, 6: 0.2, 8: 0.2, 9: 0.8, 10: 0.9, 11: 1.3}
STACKED = 3.8  # against each man over four on a point
ONE_MAN_BACK = 5.5  # the other has escaped, and this one still has shots
BORNE_OFF = 5.0
ON_THE_BAR = (2.0, 5.0, 5.5, 11.0, 22.0, 31.0, 44.0)  # an enemy there, by the closed points
SHUT_OUT = 1.55  # lost with a hit besides the pips, times the square of the closed points
CHEAP_FROM = 20  # a man hit from this point back loses no pips that matter
LATER_RISK = 0.08  # the share that counts of a blot whose side moves first


class Shape(NamedTuple):
    pips: int
    last: int
    closed: int
    men: tuple[int, ...]  # the places that hold any
    blots: tuple[int, ...]
    points: int  # a bit for each that is held


@lru_cache(maxsize=8192)
def _shape(side: Side) -> Shape:
    men = tuple(place for place in range(1, BAR + 1) if side[place])
    held = [place for place in men if side[place] > 1 and place != BAR]
    blots = tuple(place for place in men if side[place] == 1 and place != BAR)
    closed = sum(place <= HOME for place in held)
    return Shape(pips(side), rearmost(side), closed, men, blots, sum(1 << place for place in held))


def _routes() -> dict[int, dict[tuple[int, ...], int]]:
    """For each distance, the stops on each way to cover it, with a bit for each of the 36 throws that goes that way."""
    routes: dict[int, dict[tuple[int, ...], int]] = {}
    for bit, throw in enumerate(product(range(1, 7), repeat=2)):
        for dice in {dice_of(throw), dice_of(throw)[::-1]}:
            for count in range(1, len(dice) + 1):
                *stops, distance = (sum(dice[: played + 1]) for played in range(count))
                ways = routes.setdefault(distance, {})
                ways[tuple(stops)] = ways.get(tuple(stops), 0) | 1 << bit
    return routes


ROUTES = _routes()


@lru_cache(maxsize=65536)
def _throws_across(distance: int, blocks: int) -> int:
    """`blocks` has a bit for each distance at which the way is barred."""
    throws = 0
    for stops, bits in ROUTES.get(distance, {}).items():
        if not any(blocks >> stop & 1 for stop in stops):
            throws |= bits
    return throws


def _risk(own: Shape, other: Shape, other_on_bar: int) -> float:
    """What the next throw is expected to cost in hits."""
    risk, counted = 0.0, 0
    for blot in own.blots:
        throws = 0
        for hunter in (BAR,) if other_on_bar > 1 else other.men:
            origin = BAR - hunter
            if origin < blot:
                # With a man on the bar, the others have only the second die.
                blocks = -1 if other_on_bar > (hunter == BAR) else own.points >> origin
                throws |= _throws_across(blot - origin, blocks & (1 << blot - origin) - 1)
        cost = max(CHEAP_FROM - blot, 0) + SHUT_OUT * other.closed**2
        risk += cost * ((throws & ~counted).bit_count() + (throws & counted).bit_count() / 4)
        counted |= throws
    return risk / 36 * (1 - own.closed / 12 if other_on_bar else 1)


@lru_cache(maxsize=16384)
def _structure(side: Side, enemy_last: int) -> tuple[float, float]:
    """The worth of a side's points and spare men, and that of its longest wall before the enemy's last man."""
    worth, row, longest, behind = 0.0, 0, 0, BAR - enemy_last
    for point in range(1, BAR):
        men = side[point]
        row = row + 1 if men > 1 and point > behind else 0
        longest = max(longest, row)
        if men > 1:
            worth += BLOCKS.get(point, 0.0) * (1 if point > behind else PASSED * (point <= HOME))
            worth += ANCHORS.get(point, 0.0) * (point > behind) - STACKED * max(men - 4, 0)
        worth += SPARES.get(point, 0.0) * (men if men < 2 else men - 2 if point < 3 else min(men - 2, 2))
    worth += BORNE_OFF * side[OFF] + ONE_MAN_BACK * (sum(side[MIDPOINT + 1 :]) == 1)
    return worth, PRIMES[min(longest, HOME)]


def _standing(side: Side, other: Side, own: Shape, enemy: Shape) -> float:
    worth, wall = _structure(side, enemy.last)
    trapped = sum(other[BAR - HOME :])
    return worth + wall * (0.6 + 0.4 * min(trapped, 3)) + sqrt(other[BAR]) * ON_THE_BAR[own.closed]


@lru_cache(maxsize=8192)
def _race_length(side: Side, is_exact: bool) -> float:
    """The pips, with those that bearing off will waste."""
    crossings = sum(men * ((place - 1) // HOME) for place, men in enumerate(side) if place)
    if not is_exact:
        gaps = sum(not side[point] for point in range(4, min(rearmost(side), HOME)))
        piled = 1.5 * side[1] + 0.8 * side[2] + 0.3 * side[3]
        return pips(side) + 4 + piled + 0.5 * gaps + 0.3 * (MEN - side[OFF]) + 0.8 * crossings
    # The men on the lowest k points can use only k faces of six, and the slowest such group sets the pace.
    way_home = sum(men * (place - HOME) for place, men in enumerate(side) if place > HOME)
    groups = [sum(side[1 : faces + 1]) * 6 / faces for faces in range(1, HOME)] + [MEN - side[OFF]]
    dice: float = sum(group**4 for group in groups) ** 0.25
    return way_home + 1.5 * crossings + PIPS_PER_DIE * dice


def in_contact(own: Side, other: Side) -> bool:
    return _shape(own).last + _shape(other).last > BAR


def winning_odds(rules: Rules, own: Side, other: Side) -> float:
    """For `own`, with `other` about to throw."""
    if own[OFF] == MEN:
        return 1.0
    if in_contact(own, other):
        mine, theirs = _shape(own), _shape(other)
        lead = _standing(own, other, mine, theirs) - _standing(other, own, theirs, mine)
        lead += LATER_RISK * _risk(theirs, mine, own[BAR]) - _risk(mine, theirs, other[BAR])
        lead += RACE_WORTH * (theirs.pips - mine.pips) / sqrt(mine.pips + theirs.pips)
        spread = CONTACT_SPREAD
    else:
        length, rival = (_race_length(side, rules.exact_bearing_off) for side in (own, other))
        lead, spread = rival - length, RACE_SPREAD * sqrt(length + rival)
    return 1 / (1 + exp((ON_ROLL - lead) / spread))
