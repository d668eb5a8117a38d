"""One game, looked back on, and its par."""
