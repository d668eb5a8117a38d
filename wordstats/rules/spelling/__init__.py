"""Spell: checking a try, how well a word is known, and the course of a session."""
