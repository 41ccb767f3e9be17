"""«Рыцари»: two sets of dominoes fight in pairs, and the larger total wins."""
