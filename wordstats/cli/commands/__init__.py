"""One module a command. Each has a Typer `app`, which is loaded only when it is called."""
