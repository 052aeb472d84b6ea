"""What a motive claims is held against what happens when the move is played."""

from tests.support.claims import check_claims


def test_catches():
    checks = {
        "most": lambda c: c.after.result or len(c.after.won[c.me]) - len(c.before.won[c.me]) == c.said["count"],
        "fewer": lambda c: c.said["most"] - 1 in [len(move.catch) for move in c.before.moves()],
        "robs": lambda c: any(len(now) < len(then) for now, then in zip(c.after.won, c.before.won, strict=True)),
        "exposes": lambda c: (
            c.said["percent"] == c.percent(lambda card: any(c.move.card in m.catch for m in c.answered(card).moves()))
        ),
        "sweeps": lambda c: c.after.sweeps[c.me] == c.before.sweeps[c.me] + 1,
        "wins": lambda c: set(c.said["cards"]) <= set(c.after.won[c.me]),
    }
    check_claims("casino casino-ii kolovrat hurikan callabra", checks, steps=90)
