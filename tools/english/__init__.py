"""Build the bundled English word data: `python -m tools.english`. See docs/dictionary.md."""
