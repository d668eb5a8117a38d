"""Export and import. docs/data.md describes the format."""
