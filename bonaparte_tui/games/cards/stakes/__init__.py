"""Card games for chips, and games of the draw."""
