from wordstats.cli.options import new_app
from wordstats.cli.output import say
from wordstats.lexicon.english import licences

app = new_app()

_CREDITS = """\
wordstats is free software under the MIT licence. Its English words come from:

  SCOWL, by Kevin Atkinson and others: the words, and how common they are. It includes
    The UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999.
    All Rights Reserved.
  WordNet, by Princeton University: the definitions.
  hunspell-en-us, WordNet and cuss (by Titus Wormer): candidates for the words that are
    never suggested. The final choice is model-labelled."""


@app.command()
def credits() -> None:
    """Show who made the word data, and its licences in full.

    Example: wordstats credits | more
    """
    say(_CREDITS)
    for source, licence in licences().items():
        say("", f"===== {source} =====", "", licence.strip())
