"""The public side: it knows the options and the events so far, and nothing else."""
