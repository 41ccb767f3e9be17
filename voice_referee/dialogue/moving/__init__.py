"""Carries everything worth keeping to another device, as one JSON file, a game at a time."""
