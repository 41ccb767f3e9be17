"""The grammar: what may be said in each situation, and what it means."""
