"""Equipment without rules: boards, packs, tiles and sticks."""
