"""«Цепочка»: each side draws dominoes and builds a chain of its own."""
