"""A pexeso player with an imperfect memory."""

from hashlib import blake2b

from bonaparte_tui.engine.tactics import Level, Tactics, Thinking
from bonaparte_tui.games.pexeso.pexeso import Pexeso
from bonaparte_tui.kit.pictures import Picture

SHARES = {Level.EASY: 0.15, Level.MEDIUM: 0.45, Level.HARD: 0.9}


def remembered(state: Pexeso, level: Level) -> dict[str, Picture]:
    """What the mover knows. Each showing of a card sticks or does not, once and for all, so memory never flickers."""

    def sticks(place: str, turn: int) -> bool:
        showing = f"{state.to_move}:{place}:{turn}:{state.cards[place].name}"
        return blake2b(showing.encode(), digest_size=1).digest()[0] < 256 * SHARES[level]

    return {
        place: state.cards[place]
        for place, turns in state.shown_in.items()
        if place in state.face_up or any(sticks(place, turn) for turn in turns)
    }


class PexesoTactics(Tactics[Pexeso, str]):
    def choose(self, state: Pexeso, thinking: Thinking) -> str:
        known, places = remembered(state, thinking.level), state.actions()
        pictures = list(known.values())
        if state.mid_turn:
            paired = [place for place in places if known.get(place) in state.face_up.values()]
        else:
            paired = [place for place, picture in known.items() if pictures.count(picture) == 2]
            # A card that is in sight now may be forgotten once the next one is turned, so it goes first.
            paired = [place for place in paired if place in state.face_up] or paired
        return thinking.rng.choice(paired or [place for place in places if place not in known] or places)
