"""Games with pick-up sticks."""
