"""Chess and the other games played with its men."""
