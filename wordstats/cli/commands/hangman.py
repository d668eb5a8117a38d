from wordstats.cli.guessing import guessing_app
from wordstats.rules.guessing import Variant

app = guessing_app(
    Variant.HANGMAN,
    """Guess the word before the figure is complete. An unfinished game is carried on.

    Example: wordstats hangman --bmp frames --invert
    """,
)
