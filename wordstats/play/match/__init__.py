"""Matches: several players on one board and one clock."""
