"""An offline voice referee for «Лабиринт» and two domino games."""
