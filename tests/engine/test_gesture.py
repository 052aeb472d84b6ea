from bonaparte_tui.engine.gesture import CONFIRM, AnyOrder, Picker

MOVES = [("left", ("a", "b")), ("right", ("a", "c")), ("other", ("d", "b"))]
DICE = [("one", (AnyOrder(("1",)), "roll")), ("three", (AnyOrder(("1", "5", "5")), "roll")), ("quit", ("quit",))]


def picked(gestures, *picks):
    picker = Picker(gestures)
    assert all(picker.pick(pick) for pick in picks)
    return picker


def test_picks_narrow_down_to_one_action():
    assert picked(MOVES).open == {"a", "d"}
    assert (picked(MOVES, "a").open, picked(MOVES, "a").chosen) == ({"b", "c"}, [])
    assert picked(MOVES, "a", "c").chosen == ["right"]


def test_a_wrong_pick_changes_nothing():
    picker = picked(MOVES, "d")
    assert not picker.pick("c")
    assert picker.picks == ("d",)


def test_another_first_pick_starts_afresh_and_the_same_one_puts_it_back():
    assert picked(MOVES, "a", "d").picks == ("d",)
    assert picked(MOVES, "a", "a").picks == ()


def test_a_change_of_mind_never_makes_a_move():
    assert not picked(DICE, "1#0").pick("quit")


def test_things_that_are_alike_go_in_any_order():
    assert picked(DICE, "5#4", "1#0", "5#2", "roll").chosen == ["three"]
    assert picked(DICE, "5#4", "1#0").open == {"5"}


def test_one_die_cannot_stand_for_two():
    assert picked(DICE, "5#4", "1#0", "5#4").picks == ("1#0",)


def test_a_gesture_that_could_go_on_is_confirmed():
    hops = [("short", ("a", "b")), ("long", ("a", "b", "c"))]
    assert (picked(hops, "a", "b").open, picked(hops, "a", "b").chosen) == ({"c", CONFIRM}, [])
    assert picked(hops, "a", "b", CONFIRM).chosen == ["short"]
    assert picked(hops, "a", "b", "c").chosen == ["long"]
