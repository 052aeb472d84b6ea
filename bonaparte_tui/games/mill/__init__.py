"""Nine men's morris and the other games on its board."""
