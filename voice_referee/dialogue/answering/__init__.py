"""What happens? A verdict becomes a reply, and what is awaited next."""
