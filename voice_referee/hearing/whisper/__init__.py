"""Whisper on ONNX Runtime, restricted to the grammar on a short window."""
