"""«Рыцари»: white dominoes hold a castle against black, in a siege or in classic duels."""
