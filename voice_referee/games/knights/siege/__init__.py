"""What is public in a siege. The referee and the players' side both build on it."""
