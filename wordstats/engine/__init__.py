"""What the computer works out: the solver and the dealer."""
