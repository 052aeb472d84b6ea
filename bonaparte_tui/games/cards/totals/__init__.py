"""Games in which the cards played add up to a running total."""
