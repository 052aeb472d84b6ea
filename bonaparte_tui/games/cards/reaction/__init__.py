"""Card games of quick or steady hands."""
