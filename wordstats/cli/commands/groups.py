from wordstats.cli import options
from wordstats.cli.options import new_app

app = new_app(no_args_is_help=True)


@app.callback()
def groups(db: options.Db = None) -> None:
    """Put pupils in classes and other groups.

    Example: wordstats groups add 4A ann bob
    """
