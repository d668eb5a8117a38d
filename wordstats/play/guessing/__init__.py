"""Apples and Hangman."""
