"""The commands and the plain mode. They read input and draw, and hold no rules."""
