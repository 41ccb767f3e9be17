"""Saved games, settings, house rules and speech models on disk."""
