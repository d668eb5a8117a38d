"""One folder a game, each with a request, a handle and a snapshot."""
