"""The paper game «Лабиринт». `referee` is its secret side and `player` its public side."""
