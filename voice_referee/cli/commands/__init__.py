"""One module for each command. Each has `run(flags)`, which returns the exit status."""
