"""Games with a set of dominoes."""
