"""The secret side: the maze, how it is made or read, and one module for each rule."""
