from wordstats.cli.guessing import guessing_app
from wordstats.rules.guessing import Look

app = guessing_app(
    Look.APPLES,
    """Guess the word before the last apple falls. An unfinished game is carried on.

    Example: wordstats apples --difficulty easy
    """,
)
