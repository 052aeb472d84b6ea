"""The rules: one package a family, listed in its games.toml."""
