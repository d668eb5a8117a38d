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
    never suggested. The final choice is model-labelled.

Each other language is a file with terms of its own, GPL 3 or CC BY-SA 4.0, adapted from:

  Hunspell dictionaries: the words. French by Olivier R. and Dicollecte, Spanish by Santiago
    Bosio, German by Björn Jacke, Italian by LibreItalia and others, Portuguese by José João de
    Almeida, Rui Vilela, Alberto Simões and Raimundo Santos Moura, Dutch by OpenTaal, Swedish by
    Göran Andersson, Polish by Marek Futrega, and Russian by Alexander I. Lebedev.
  wordfreq, by Robyn Speer: how common they are. It draws on Wikipedia, OpenSubtitles, Google
    Books Ngrams, the freely available SUBTLEX lists of Marc Brysbaert and others, and more.
  naughty-words (by Shutterstock) and cuss: the words that are never suggested, with
    model-labelled corrections."""


@app.command()
def credits() -> None:
    """Show who made the word data, and its licences in full.

    Example: wordstats credits | more
    """
    say(_CREDITS)
    for source, licence in licences().items():
        say("", f"===== {source} =====", "", licence.strip())
