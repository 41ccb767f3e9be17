"""Looks back on a finished game, secrets and all."""
