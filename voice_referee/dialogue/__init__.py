"""Turns what was understood into actions and replies. Knows no particular game."""
