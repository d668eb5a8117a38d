"""Spell: look, cover, write."""
