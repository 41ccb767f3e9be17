"""What players may say, as hassil templates."""
