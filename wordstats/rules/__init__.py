"""Each game's rules, as immutable values and functions. Standard library only."""
