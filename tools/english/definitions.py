"""Choose and order the fields of each word's definition."""

from collections import Counter
from collections.abc import Mapping, Set

from .inflections import trace
from .reviewed import ReviewError, read_table, require_none
from .wordnet import Sense

MAX_SENSES = 3
POINTER = ">"


def _best_senses(senses: list[Sense], first: str | None) -> list[str]:
    """Rank by use, but favour the head of each part of speech so that the senses differ."""
    ranks: Counter[str] = Counter()
    scores: dict[str, float] = {}
    ceilings: dict[str, float] = {}
    for sense in senses:
        ranks[sense.part] += 1
        score = (sense.uses + 1) * (3 if ranks[sense.part] == 1 else 1 / ranks[sense.part])
        # Within a part of speech WordNet's order stands.
        ceilings[sense.part] = min(score, ceilings.get(sense.part, score))
        scores.setdefault(f"{sense.part}: {sense.gloss}", ceilings[sense.part])
    fields = sorted(scores, key=lambda field: -scores[field])
    if first is not None:
        chosen = next((field for field in fields if first in field), None)
        if chosen is None:
            raise ReviewError(f"first_senses.txt: no sense contains {first!r}")
        fields.sort(key=lambda field: field != chosen)
    return fields[:MAX_SENSES]


def build_definitions(
    levels: Mapping[str, int],
    senses: Mapping[str, list[Sense]],
    irregular: Mapping[tuple[str, str], Set[str]],
    never: Set[str],
) -> dict[str, list[str]]:
    """Return each word's fields. `senses` holds only the senses that may be shown."""
    firsts = read_table("first_senses.txt")
    written = {
        word: [field for field in text.split("\t") if field]
        for word, text in read_table("definitions.txt").items()
    }
    require_none(firsts.keys() - senses.keys(), "first_senses.txt: no senses")
    require_none(written.keys() - (levels.keys() - never), "definitions.txt: cannot be defined")

    own = {word: _best_senses(found, firsts.get(word)) for word, found in senses.items()}
    own |= {w: [f for f in fields if not f.startswith(POINTER)] for w, fields in written.items()}
    # A base's rarer parts of speech count too, though its three senses may not show them.
    parts = {
        word: {field.split(":")[0] for field in fields} | {s.part for s in senses.get(word, ())}
        for word, fields in own.items()
        if fields
    }
    bases = trace(parts, irregular, levels)

    definitions = {}
    for word in levels.keys() - never:
        base_uses: Counter[str] = Counter()
        for base, part in bases.get(word, ()):
            base_uses[base] += sum(s.uses for s in senses.get(base, ()) if s.part == part)
        order = sorted(base_uses, key=lambda base: (-base_uses[base], levels[base], base))
        pointers = [POINTER + base for base in order]
        fields = own.get(word, [])
        if word in written:
            fields = written[word]
        elif order:
            uses = sum(sense.uses for sense in senses.get(word, ()))
            # A base's count covers all its forms, so this one form has only a share of it.
            mostly_itself = uses * 4 > base_uses[order[0]] or levels[order[0]] > levels[word] + 15
            fields = fields + pointers if mostly_itself or word in firsts else pointers + fields
        if fields:
            definitions[word] = fields

    targets = {f[1:] for fields in definitions.values() for f in fields if f.startswith(POINTER)}
    require_none(targets - parts.keys(), "definitions.txt: pointers to words without senses")
    return definitions
