"""Games for three in which the winner of an auction plays alone against the other two."""
