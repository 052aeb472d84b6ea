"""Everything that a person reads: messages, rule texts and tables as plain text."""
