"""Card games for two or more."""
