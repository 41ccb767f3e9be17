"""Do it, ask, or keep silent? One pure function, and one table of thresholds."""
