"""Word lists: reading, compiling, caching, definitions and the bundled data."""
