from wordstats.cli.guessing import guessing_app
from wordstats.rules.guessing import Look

app = guessing_app(
    Look.HANGMAN,
    """Guess the word before the figure is complete. An unfinished game is carried on.

    Example: wordstats hangman --bmp frames --invert
    """,
)
