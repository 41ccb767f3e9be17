"""Turns an utterance into a voiceprint, beside whichever recognizer is in use."""
