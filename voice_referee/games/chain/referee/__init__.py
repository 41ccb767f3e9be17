"""The secret side: the order of the face-down tiles."""
