from wordstats.cli.guessing import guessing_app
from wordstats.rules.guessing import Variant

app = guessing_app(
    Variant.APPLES,
    """Guess the word before the last apple falls. An unfinished game is carried on.

    Example: wordstats apples --difficulty easy
    """,
)
