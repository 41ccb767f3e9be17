"""Devices, echo cancellation, utterance detection and sounds. Knows no game."""
