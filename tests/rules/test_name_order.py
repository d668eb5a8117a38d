import pytest

from wordstats.rules.languages import alphabet_of
from wordstats.rules.name_order import in_name_order


@pytest.mark.parametrize(
    ("language", "names"),
    [
        (None, "Åsa, ben, Eli, Émile, Emma, Lucy, Łukasz, Lyra, Zoe, Zoë, Борис"),
        (None, "Ann Smith, Ann-Sofie, Anna, Oliver, O'Neil, Oscar"),
        (None, "4A, 4B, 9B, 10A, pupil 2, Pupil 10"),
        ("sv", "Anna, Émile, Emma, Zara, Åsa, Ärla, Örjan"),
        ("da", "Zara, Ærlig, Øjvind, Åse"),
        ("de", "Anna, Ärne, Otto, Özlem, Paul"),
        ("es", "Nuria, Ñaki, Óscar, Pablo"),
        ("pl", "Lyra, Łukasz, Marta, Urszula, Victor, Wanda, Zofia, Żaneta"),
        ("tr", "Cem, Çağla, Hakan, Işık, İbrahim"),  # noqa: RUF001
        ("uk", "Галя, Ґалаґан, Дана, Євген, Іван, Юля"),
    ],
)
def test_names_go_by_the_languages_rules(language, names):
    in_order = names.split(", ")
    assert in_name_order(in_order[::-1], alphabet=alphabet_of(language)) == in_order
