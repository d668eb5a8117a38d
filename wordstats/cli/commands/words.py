from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.dictionaries import prepare
from wordstats.cli.options import argument, new_app, open_household, option, switch
from wordstats.cli.output import print_json, print_sections, say
from wordstats.cli.progress import progress_bar
from wordstats.errors import InputError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.house_rules import make_rules, rules_of
from wordstats.household.household import Household
from wordstats.household.players import Profiles
from wordstats.household.word_lists import WordLists, clean_list_name
from wordstats.lexicon.intake import take_in
from wordstats.lexicon.reading.word_file import LAYOUTS, WordFile
from wordstats.rules.languages import clean_language
from wordstats.statistics.sections import Table, columns
from wordstats.text import counted, listed

app = new_app(no_args_is_help=True)

Name = Annotated[str, argument("NAME", "The list.")]
Words = Annotated[list[str], argument("WORD...", "The words.")]
Everyone = Annotated[bool, switch("--everyone", "For every player, and in matches.")]


@app.callback()
def words(db: options.Db = None) -> None:
    """Your own word lists, and house rules.

    Example: wordstats words add week1.txt --name week1
    """


@app.command()
def add(
    ctx: typer.Context,
    file: Annotated[str, argument("FILE", "A file of words, in almost any form.")],
    name: Annotated[str, option("--name", "NAME", "What to call the list.")],
    language: Annotated[str | None, option("--language", "CODE", "Such as fr, es or sv.")] = None,
    skip_names: Annotated[bool, switch("--skip-names", "Leave out capitalised words.")] = False,
    replace: Annotated[bool, switch("--replace", "Replace a list of that name.")] = False,
    layout: Annotated[str, option("--layout", "FORM", f"{listed(LAYOUTS, 'or')}.")] = LAYOUTS[0],
    header: Annotated[
        bool | None, typer.Option(metavar="", help="Whether the first line is a header.")
    ] = None,
    encoding: Annotated[str | None, option("--encoding", "NAME", "Such as cp1250.")] = None,
    db: options.Db = None,
) -> None:
    """Store a list, to play with by name.

    Example: wordstats words add /usr/share/dict/spanish --name spanish --language es
    """
    name, language = clean_list_name(name), clean_language(language)
    source = WordFile(file, layout=layout, header=header, encoding=encoding)
    with progress_bar("Reading the word list") as report:
        intake = take_in(source, language, skip_names=skip_names, progress=report)
    lists = WordLists(open_household(ctx, db), OWNER)
    lists.add(name, intake.word_list, replace=replace)
    prepare(lists.dictionary(name))
    advice = f"wordstats settings --dictionary {name}"
    if intake.word_list.is_short:
        advice = f"wordstats play --practice --words {name}, or wordstats hangman --words {name}"
    took = counted(intake.word_list.size, "word")
    say(f"Stored {name}: took {took}, and left out {intake.left_out_count:,}.")
    say(*(f"  {line}" for line in intake.left_out), *intake.notes, f"To use it: {advice}")


@app.command("list")
def list_lists(ctx: typer.Context, as_json: options.Json = False, db: options.Db = None) -> None:
    """List the stored lists.

    Example: wordstats words list
    """
    lists = WordLists(open_household(ctx, db), OWNER).all()
    if as_json:
        print_json([info._asdict() for info in lists])
        return
    rows = [(name, words, language or "") for name, words, language in lists]
    advice = [] if rows else ["No lists yet. To add one: wordstats words add FILE --name NAME"]
    print_sections([Table("Word lists", columns("Name", ">Words", "Language"), rows, advice)])


@app.command()
def show(
    ctx: typer.Context, name: Name, as_json: options.Json = False, db: options.Db = None
) -> None:
    """Print a list's words. JSON has them as they are played, with accents folded.

    Example: wordstats words show week1
    """
    word_list = WordLists(open_household(ctx, db), OWNER).own_list(name)
    if as_json:
        print_json([item.word for item in word_list.board_items()])
        return
    for item in word_list.items():
        print(item.spelling or item.word, *filter(None, [item.definition]), sep=": ")


@app.command()
def remove(ctx: typer.Context, name: Name, db: options.Db = None) -> None:
    """Remove a list. Games that were played with it still review correctly.

    Example: wordstats words remove week1
    """
    moved = WordLists(open_household(ctx, db), OWNER).remove(name)
    say("Removed." + (f" Back on the English list: {listed(moved)}." if moved else ""))


def _add_rule_command(name: str, allowed: bool | None, help: str) -> None:
    @app.command(name, help=f"{help}\n\nExample: wordstats words {name} yeet --everyone")
    def rule(
        ctx: typer.Context,
        words: Words,
        player: options.PlayerName = None,
        everyone: Everyone = False,
        db: options.Db = None,
    ) -> None:
        household = open_household(ctx, db)
        actor, whose = _whose(household, player, everyone)
        say(f"For {whose}: {make_rules(household, actor, words, allowed, everyone=everyone)}")


_add_rule_command("allow", True, "Accept words that the dictionary lacks, from the next game.")
_add_rule_command("block", False, "Refuse words and never suggest them, from the next game.")
_add_rule_command("forget", None, "Take back a house rule.")


@app.command()
def rules(
    ctx: typer.Context,
    player: options.PlayerName = None,
    everyone: Everyone = False,
    as_json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Show a player's house rules, or everyone's.

    Example: wordstats words rules --everyone
    """
    household = open_household(ctx, db)
    actor, whose = _whose(household, player, everyone)
    ruling = rules_of(household, actor, everyone=everyone)._asdict()
    if as_json:
        print_json(ruling)
        return
    rulings = {whose: ruling, "everyone": rules_of(household, actor, everyone=True)._asdict()}
    for name, ruling in rulings.items():
        say(f"House rules for {name}")
        say(*(f"  {kind}: {', '.join(words) or 'none'}" for kind, words in ruling.items()))
    say("A player's own rule comes before everyone's, except in a match.")


def _whose(household: Household, name: str | None, everyone: bool) -> tuple[Actor, str]:
    if everyone and name is not None:
        raise InputError("Choose one of --player and --everyone.")
    if everyone:
        return OWNER, "everyone"
    players = Profiles(household, OWNER)
    player = players.choose() if name is None else players.named(name)
    return Actor.owner(player.id), player.name
