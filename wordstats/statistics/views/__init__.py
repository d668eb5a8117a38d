"""One file a view. registry.py lists them."""
