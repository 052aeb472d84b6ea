"""Games won by getting rid of one's cards."""
