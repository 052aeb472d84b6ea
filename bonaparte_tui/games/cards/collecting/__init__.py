"""Games in which cards pass from one player to another, to be collected."""
