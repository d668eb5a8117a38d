"""Builds the ready-made languages. docs/languages.md says how to run it."""
