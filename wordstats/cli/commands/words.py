from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from wordstats.cli import options, reading
from wordstats.cli.commands import words_week
from wordstats.cli.confirm import saying_how_to_undo
from wordstats.cli.dictionaries import prepare
from wordstats.cli.options import argument, new_app, open_household, option, switch
from wordstats.cli.output import print_json, print_sections, remark, say
from wordstats.cli.progress import progress_bar
from wordstats.common.errors import InputError
from wordstats.common.files import Folders, quoted
from wordstats.common.notices import Remedy, Step, leave_out
from wordstats.common.text import counted, listed, shown, some_of
from wordstats.household.actor import OWNER, Actor
from wordstats.household.house_rules import make_rules, rules_by_language, rules_of
from wordstats.household.household import Household
from wordstats.household.players import Players
from wordstats.household.word_lists import WordLists, clean_list_name, own_list_of
from wordstats.lexicon.dictionary import MOST_PICKED_BY_HAND, Dictionary
from wordstats.lexicon.library import Library
from wordstats.lexicon.reading.account import LAYOUTS, LIST_ROLES, Choices
from wordstats.lexicon.ready_made import ReadyMade
from wordstats.lexicon.word_list import Item, WordList
from wordstats.rules.languages import clean_language
from wordstats.rules.settings import CHILD, READY_MADE
from wordstats.statistics.sections import Table, columns

if TYPE_CHECKING:
    from wordstats.lexicon.parsed_list import ParsedList

app = new_app(no_args_is_help=True)
app.add_typer(words_week.app)

_MOST_PREVIEWED = 500
_FOR_A_CHILD = "This is a child's profile, so any grown-up words are left out."

Name = Annotated[str, argument("NAME", "The list.")]
Words = Annotated[list[str], argument("WORD...", "The words.")]
Everyone = Annotated[bool, switch("--everyone", "For every player, and in matches.")]
RuleLanguage = Annotated[
    str | None, option("--language", "CODE", "Such as fr, or all. By default, the player's.")
]


@app.callback()
def words(db: options.Db = None) -> None:
    """Your own word lists, and house rules.

    Example: wordstats words add week1.txt --name week1
    """


@app.command()
def add(
    ctx: typer.Context,
    file: Annotated[str, argument("FILE", "A file of words, in almost any form.")],
    name: Annotated[str | None, option("--name", "NAME", "What to call the list.")] = None,
    language: Annotated[str | None, option("--language", "CODE", "Such as fr, es or sv.")] = None,
    skip_names: Annotated[bool, switch("--skip-names", "Leave out capitalised words.")] = False,
    replace: Annotated[bool, switch("--replace", "Replace a list of that name.")] = False,
    corrections: Annotated[
        bool, switch("--corrections", "With --replace, the new words are corrections: mark again.")
    ] = False,
    this_week: Annotated[bool, switch("--this-week", "Make it this week's list.")] = False,
    preview: Annotated[bool, switch("--preview", "Show how it reads, and store nothing.")] = False,
    split: Annotated[bool, switch("--split", "Store a list for each week in the file.")] = False,
    ignore_accents: Annotated[
        bool, switch("--ignore-accents", "In Spell, a word is right without its accents.")
    ] = False,
    column: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="The column that has the words.")
    ] = None,
    roles: reading.Columns = None,
    layout: Annotated[str, option("--layout", "FORM", f"{listed(LAYOUTS, 'or')}.")] = LAYOUTS[0],
    header: Annotated[
        bool | None, typer.Option(metavar="", help="Whether the first line is a header.")
    ] = None,
    encoding: reading.Encoding = None,
    accept: reading.Accept = False,
    db: options.Db = None,
) -> None:
    """Store a list, to play with by name.

    Example: wordstats words add /usr/share/dict/spanish --name spanish --language es
    """
    from wordstats.lexicon.parsed_list import parse_list
    from wordstats.lexicon.reading.source import Source

    if name is None and not preview:
        raise InputError("A list needs a name.", Remedy(Step.ADD, ("name",)))
    if corrections and not replace:
        raise InputError("Corrections replace a list's words.", Remedy(Step.ADD, ("replace",)))
    if split and this_week:
        raise InputError("Only one list can be this week's.", leave_out("this_week"))
    name = clean_list_name("preview" if name is None else name)
    given = reading.roles_in(roles, LIST_ROLES)
    choices = Choices(layout, header, column, encoding, clean_language(language), given)
    with progress_bar("Reading the word list") as report:
        parsed = parse_list(Source.at(file), choices, skip_names=skip_names, progress=report)
    if split and not parsed.sections:
        raise InputError("The file has no headings such as Week 1 and Week 2.", leave_out("split"))
    if preview:
        _preview(name, parsed)
        return
    if not accept:
        reading.stop_if_in_doubt(parsed.reading)
    parsed.reading.doubts.clear()
    household = open_household(ctx, db)
    lists = WordLists(household, OWNER)
    parts = [(name, parsed.word_list)]
    if split:
        parts = [(clean_list_name(f"{name} {p.name}"), p.word_list) for p in parsed.sections]
    effects = _effects(lists, parts, corrections) if replace else []
    flags = {"replace": replace, "are_corrections": corrections}
    with saying_how_to_undo(household) if replace else nullcontext():
        if split:
            names = lists.add_all(parts, ignores_accents=ignore_accents, **flags)
        else:
            accents = ignore_accents or None
            flags["this_week"] = this_week
            names = [lists.add(name, parsed.word_list, ignores_accents=accents, **flags)]
        prepare(lists.dictionary(names[0]))
        _account_for(name, parsed, f"Stored {listed(names)}: took", "left")
        for line in effects:
            say(line)
    if parsed.sections and not split:
        say(_offer_to_split(parsed))
    typed = quoted(names[0])
    if split or parsed.word_list.is_short:
        say(f"To use it: wordstats spell --words {typed}, or wordstats play --words {typed}")
    else:
        say(f"To use it: wordstats settings --dictionary {typed}")


def _effects(lists: WordLists, parts: list[tuple[str, WordList]], corrections: bool) -> list[str]:
    lines = []
    for name, word_list in parts:
        if effect := lists.effect_of(name, word_list, are_corrections=corrections):
            lines.append(f"Replaced {name}. {effect.text}")
            if effect.if_corrections:
                lines.append("If these are corrections, undo this, and add --corrections.")
    return lines


def _preview(name: str, parsed: "ParsedList") -> None:
    _print_items(islice(parsed.word_list.in_order(), _MOST_PREVIEWED))
    _account_for(name, parsed, "Nothing was stored. It would take", "leave")
    if parsed.reading.roles[1:]:
        say(f"The columns were read as: --columns {','.join(parsed.reading.roles)}")
    if parsed.sections:
        say(_offer_to_split(parsed))


def _offer_to_split(parsed: "ParsedList") -> str:
    names = some_of([shown(section.name) for section in parsed.sections], 6)
    return f"It has {len(parsed.sections)} lists: {names}. To store each by itself, add --split."


def _account_for(name: str, parsed: "ParsedList", took: str, left: str) -> None:
    words = counted(parsed.word_list.size, "word")
    if parsed.off_board_count:
        words += f" and {parsed.off_board_count:,} more for Spell and Hangman only"
    summary = f"{took} {words}, and {left} out {parsed.reading.left_out_counts.total():,}."
    say(summary, *reading.account_lines(parsed.reading))
    if parsed.entry_count > MOST_PICKED_BY_HAND:
        return
    dictionary = Library(Folders.from_environment().cache).dictionary(name, parsed.word_list)
    if grown_up := dictionary.grown_up_words():
        say(
            f"Children are usually not shown {some_of(grown_up, 20)}. Pupils will be asked and "
            "shown every word of this list, so take out any that you do not want."
        )


def _print_items(items: Iterable[Item]) -> None:
    for item in items:
        print(item.shown, *filter(None, [item.definition]), sep=": ")


@app.command("list")
def list_lists(ctx: typer.Context, as_json: options.Json = False, db: options.Db = None) -> None:
    """List the stored lists.

    Example: wordstats words list
    """
    lists = WordLists(open_household(ctx, db), OWNER)
    if as_json:
        print_json([info._asdict() for info in lists.all()])
        return
    rows = [(i.name, lists.to_spell(i), i.words, i.language or "") for i in lists.all()]
    advice = [] if rows else ["No lists yet. To add one: wordstats words add FILE --name NAME"]
    advice.append(
        f"Ready-made: {listed(sorted(READY_MADE))}. "
        "Choose one with: wordstats settings --dictionary NAME"
    )
    heads = columns("Name", ">Words", ">For boards", "Language")
    print_sections([Table("Word lists", heads, rows, advice)])


@app.command()
def show(
    ctx: typer.Context,
    name: Name,
    player: options.PlayerName = None,
    as_json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Print a list's words. JSON has them as they are played, with accents folded.

    The player's vocabulary applies.

    Example: wordstats words show week1
    """
    household = open_household(ctx, db)
    actor = OWNER if player is None else Actor.owner(Players(household).named(player).id)
    vocabulary = Players(household, actor).vocabulary()
    words = WordLists(household, OWNER).dictionary(name).suited_to(vocabulary)
    if vocabulary == CHILD and not words.is_hand_picked:
        remark(_FOR_A_CHILD)
    if words.is_ready_made:
        every = ReadyMade(name.lower(), household.library.cache).listing()
        listing = [(played, written) for played, written in every if words.may_show(played)]
        if as_json:
            print_json([played for played, _ in listing])
        else:
            print("\n".join(written for _, written in listing))
        return
    word_list = own_list_of(words)
    if as_json:
        played = filter(
            word_list.alphabet.is_playable, (item.word for item in word_list.in_order())
        )
        print_json(list(filter(words.may_show, played)))
        return
    items = word_list.in_order()
    _print_items(_suited(items, words) if vocabulary == CHILD else items)


def _suited(items: Iterable[Item], words: Dictionary) -> Iterator[Item]:
    for item in items:
        if words.may_show_all(item.shown):
            yield item if words.may_show_all(item.definition) else item._replace(definition="")


@app.command()
def remove(ctx: typer.Context, name: Name, db: options.Db = None) -> None:
    """Remove a list. Games that were played with it still review correctly.

    Example: wordstats words remove week1
    """
    from wordstats.household.assignments import Assignments

    household = open_household(ctx, db)
    for sentence in Assignments(household, OWNER).lost_by_removing(name):
        say(sentence)
    with saying_how_to_undo(household):
        moved = WordLists(household, OWNER).remove(name)
        say("Removed." + (f" Back on the English list: {listed(moved)}." if moved else ""))


def _add_rule_command(name: str, allowed: bool | None, help: str) -> None:
    @app.command(name, help=f"{help}\n\nExample: wordstats words {name} yeet --everyone")
    def rule(
        ctx: typer.Context,
        words: Words,
        player: options.PlayerName = None,
        everyone: Everyone = False,
        language: RuleLanguage = None,
        db: options.Db = None,
    ) -> None:
        household = open_household(ctx, db)
        actor, whose = _whose(household, player, everyone)
        done = make_rules(household, actor, words, allowed, everyone=everyone, language=language)
        say(f"For {whose}: {done}")


_add_rule_command("allow", True, "Accept words that the dictionary lacks, from the next game.")
_add_rule_command("block", False, "Refuse words and never suggest them, from the next game.")
_add_rule_command("forget", None, "Take back a house rule.")


@app.command()
def rules(
    ctx: typer.Context,
    player: options.PlayerName = None,
    everyone: Everyone = False,
    language: Annotated[
        str | None, option("--language", "CODE", "Only those that apply in it, such as fr.")
    ] = None,
    as_json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Show a player's house rules, or everyone's.

    Example: wordstats words rules --everyone
    """
    household = open_household(ctx, db)
    actor, whose = _whose(household, player, everyone)
    own = rules_by_language(household, actor, everyone=everyone, language=language)
    if as_json:
        together = rules_of(household, actor, everyone=everyone, language=language)
        print_json({**together._asdict(), "languages": [ruling._asdict() for ruling in own]})
        return
    shared = rules_by_language(household, actor, everyone=True, language=language)
    if Players(household, actor).vocabulary() == CHILD:
        remark(_FOR_A_CHILD)
    names_languages = any(ruling.language != "en" for ruling in own + shared)
    for name, by_language in {whose: own, "everyone": shared}.items():
        if not by_language:
            say(f"House rules for {name}", "  allowed: none", "  blocked: none")
        for ruling in by_language:
            say(
                f"House rules for {name}" + (f", in {ruling.name}" if names_languages else ""),
                f"  allowed: {', '.join(ruling.allowed) or 'none'}",
                f"  blocked: {', '.join(ruling.blocked) or 'none'}",
            )
    say("A player's own rule comes before everyone's, except in a match.")


def _whose(household: Household, name: str | None, everyone: bool) -> tuple[Actor, str]:
    if everyone and name is not None:
        raise InputError("Choose one of --player and --everyone.")
    if everyone:
        return OWNER, "everyone"
    players = Players(household, OWNER)
    player = players.choose() if name is None else players.named(name)
    return Actor.owner(player.id), player.name
