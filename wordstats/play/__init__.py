"""One module a game: load, apply one move, commit, and return a plain snapshot."""
