"""Drawing that more than one front end shares."""
