"""Ask libhunspell whether a word is spelt right."""

import ctypes
from pathlib import Path

from .affixes import encoding_of


class Speller:
    def __init__(self, base: Path) -> None:
        self._encoding = encoding_of(base)
        library = ctypes.CDLL("libhunspell-1.7.so.0")
        library.Hunspell_create.restype = ctypes.c_void_p
        self._spell = library.Hunspell_spell
        self._spell.argtypes = [ctypes.c_void_p, ctypes.c_char_p]
        files = (bytes(base.with_suffix(suffix)) for suffix in (".aff", ".dic"))
        self._handle = library.Hunspell_create(*files)

    def accepts(self, word: str) -> bool:
        return bool(self._spell(self._handle, word.encode(self._encoding, "replace")))
