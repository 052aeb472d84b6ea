"""The parts of the screens, among them one painter for each kind of table."""
