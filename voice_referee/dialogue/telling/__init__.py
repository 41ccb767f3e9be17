"""Words about games, players and scores. Nothing here changes anything."""
