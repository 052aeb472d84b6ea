"""Games played with dice and a score sheet alone."""
