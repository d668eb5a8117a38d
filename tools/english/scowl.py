"""Read SCOWL's word lists. A word's level runs from 10 (everyday) to 80 (word-game rare)."""

import re
import unicodedata
from pathlib import Path

SCOWL_DIR = Path("/usr/share/dict/scowl")
COMMON_LEVEL = 35
HIGHEST_LEVEL = 80

# The lowest level that each list may give. SCOWL files a variant spelling at the level of the
# usual one, which would make "nite" as common as "night".
LEVEL_FLOORS = {
    "english": 0,
    "american": 0,
    "british": 0,
    "british_z": 0,
    "canadian": 0,
    "variant_1": 50,
    "british_variant_1": 50,
    "canadian_variant_1": 50,
    "variant_2": 70,
    "british_variant_2": 70,
    "canadian_variant_2": 70,
    "variant_3": 70,
}

PLAYABLE = re.compile(r"[a-z]{2,}")


def fold_accents(entry: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", entry) if not unicodedata.combining(c))


def read_levels(directory: Path = SCOWL_DIR) -> dict[str, int]:
    """Return each playable word with its lowest level."""
    levels: dict[str, int] = {}
    for spelling, floor in LEVEL_FLOORS.items():
        # Abbreviations, contractions and names are in files of their own, which are not read.
        paths = sorted(directory.glob(f"{spelling}-words.*"))
        if not paths:
            raise FileNotFoundError(f"no {spelling}-words files in {directory}")
        for path in paths:
            level = max(int(path.suffix[1:]), floor)
            if level > HIGHEST_LEVEL:
                continue
            for word in fold_accents(path.read_text(encoding="utf-8")).splitlines():
                if PLAYABLE.fullmatch(word):
                    levels[word] = min(level, levels.get(word, level))
    return levels
