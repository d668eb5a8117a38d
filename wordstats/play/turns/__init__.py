"""Turns on one device: several players, one after another, on one board."""
