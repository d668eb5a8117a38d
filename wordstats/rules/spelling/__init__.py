"""Spell: marking a try, how well a word is known, and the course of a sitting."""
