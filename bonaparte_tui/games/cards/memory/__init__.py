"""Memory with playing cards."""
