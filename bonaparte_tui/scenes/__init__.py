"""What lies on each kind of table, as plain data that games fill in and widgets draw."""
