"""The words with which schools label a register and its columns."""

import re

from wordstats.lexicon.reading.account import Role
from wordstats.rules.letters import fold

# A label is folded, and loses its spaces. The first pattern that fits it gives its role.
_REGISTER_COLUMNS = {
    r".*(parent|guardian|carer|contact|mother|father|teacher|staff|user|middle|mail|login).*"
    r"|.*id|no|upn|dob|.*birth.*|gender|sexe?|age|year(group)?|grade(level)?|notes?": "unused",
    r"(class|klasse|classe|clase|form|reg|registration|homeroom|tutor|teaching|section|division)"
    r"(name|group|code)?|group|groupe|gruppe|grupo|curso": "class",
    r"roles?|(user|account)?type|(enroll?ment)?status": "role",
    r".*(surname|lastname|familyname).*(first|fore|given).*|.*(first|fore).+(last|sur).*"
    r"|nom(et)?prenom|namevorname|apellidosy?nombre": "name",
    r".*((first|given|christian|chosen|preferred)name|forename|knownas)s?|first|prenoms?.*"
    r"|vorname|rufname|voornaam|imie": "forename",
    r".*(sur|last|family)names?|last|nomdefamille|nachname|familienname|apellidos?|achternaam"
    r"|nazwisko|cognome": "surname",
    r"(full|display|sortable|legal|(pupil|student|child|learner)s?(full)?)?names?(of.*)?|pupils?"
    r"|students?|child(ren)?|learners?|eleves?|nom(de.*|complet)?|nombre|nome|schuler(in)?"
    r"|alumn[oa]+": "name",
}
NO_PUPIL = re.compile(
    r"\b(?:teach\w+|guardian|parent|admin\w*|aide|staff|relative|proctor|owner|assistant|(?-i:TA)"
    r"|instructor|observer|lehrer\w*|enseignante?|left|leaver|withdrawn|inactive|tobedeleted)\b",
    re.IGNORECASE,
)
ADULT = re.compile(r"(?:Mrs?|Ms|Mx|Miss|Dr|Mme|Herr|Frau)\b(?=\.? )")
NICKNAME = re.compile("preferred|known|chosen", re.IGNORECASE)
NO_NAME = re.compile(
    r"\b(?:register|roster|roll|pupils|students|children|boys|girls|total|printed|table|group"
    r"|term|updated|teachers?|points|date|year \d+|average"
    r"|absent|present|names|class|school|room|klasse|classe|reception)\b",
    re.IGNORECASE,
)
CLASS = re.compile(
    r"(?:(?:class|year|yr|grade|form|room|klasse) ?)?(?:[YPK]?\d{1,2} ?[a-z]{0,3}|C[EMP]\d?\w?)"
    r"|\w+ class|(?:class|klasse|classe):? [\w ]+|(?:year|grade) \d+ \w+|reception|nursery",
    re.IGNORECASE,
)


def register_role(label: str) -> Role | None:
    key = re.sub(r"[\W_]", "", fold(re.sub(r"\((?!.*,).*\)", "", label)))
    found = (role for pattern, role in _REGISTER_COLUMNS.items() if re.fullmatch(pattern, key))
    return next(map(Role, found), None)
