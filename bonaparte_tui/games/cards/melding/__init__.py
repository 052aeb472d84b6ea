"""Games of runs and sets: the rummies and canasta."""
