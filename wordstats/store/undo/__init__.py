"""Recording what a transaction does to rows, and taking it back."""
