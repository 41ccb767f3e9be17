"""What the conversation remembers: the scene, the open question, and who is being addressed."""
