"""What was deleted here, so that an import does not bring it back."""
