"""Who and what lives here. Nothing in it needs a game in progress."""
