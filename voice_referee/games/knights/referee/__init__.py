"""The secret side: which tile stands in which place."""
