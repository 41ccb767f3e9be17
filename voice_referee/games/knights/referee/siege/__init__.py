"""The secret side of a siege: who the guards are."""
