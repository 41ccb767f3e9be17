"""What could it mean? One list of readings, from the grammar and the learned reader."""
