from wordstats.cli.options import new_app

app = new_app()


@app.command()
def restore() -> None:
    """List the backups, or restore one.

    Example: wordstats restore
    """
