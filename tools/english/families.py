"""Carry what was decided about a base word over to its inflections."""

from collections.abc import Mapping, Set

from .definitions import Field
from .scowl import COMMON_LEVEL
from .spelling import degree_forms, s_forms, verb_forms

# SCOWL often ranks a natural form a step or two rarer than its base, and a strained one far rarer.
_RARER_BY_AT_MOST = 15


class Families:
    def __init__(self, definitions: Mapping[str, list[Field]], levels: Mapping[str, int]) -> None:
        self._definitions, self._levels = definitions, levels

    def with_natural_forms(self, bases: Set[str]) -> set[str]:
        """Add the plurals of those defined as nouns, the forms of the verbs, and so on."""
        return set(bases) | {
            form for base in bases for form in self._regular(base) if self._is_natural(form, base)
        }

    def with_dependants(self, bases: Set[str]) -> set[str]:
        """Add the forms that have no better claim: "lades" of "lade", but not "red" of "re"."""
        forms = {form for base in bases for form in self._regular(base)}
        return set(bases) | {form for form in forms if self._depends_on(form, bases)}

    def is_plural_or_degree(self, word: str) -> bool:
        """True of "plants" and "sandiest", but not of "planted" or "plaster"."""
        bases = (field for field in self._fields(word) if field.base)
        return any(
            word in s_forms(field.base)
            or ("adjective" in field.parts and word in degree_forms(field.base))
            for field in bases
        )

    def _fields(self, word: str) -> list[Field]:
        return self._definitions.get(word, [])

    def _regular(self, base: str) -> set[str]:
        return (verb_forms(base) | degree_forms(base)) & self._levels.keys()

    def _is_natural(self, form: str, base: str) -> bool:
        if self._levels[form] > max(self._levels[base] + _RARER_BY_AT_MOST, COMMON_LEVEL):
            return False
        parts = {field.part for field in self._fields(base) if not field.base}
        # The base must be what the form is mostly taken for: "wed" is not from "we".
        return any(f.base == base and f.parts & parts for f in self._fields(form)[:1])

    def _depends_on(self, form: str, bases: Set[str]) -> bool:
        fields = self._fields(form)
        others = {field.base for field in fields if field.base} - bases
        return bool(fields and fields[0].base) and not any(
            self._levels[other] <= COMMON_LEVEL for other in others
        )
