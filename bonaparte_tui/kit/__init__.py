"""Equipment without rules: boards, packs, dice, tiles and sticks."""
