"""Vosk as a `Recognizer`."""
