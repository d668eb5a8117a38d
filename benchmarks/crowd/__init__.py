"""A crowd of stand-ins for the match's page."""
