"""The words with which schools label a register and its columns."""

import re

from wordstats.lexicon.reading.account import Role
from wordstats.rules.letters import fold

# Where a register has two labels for one role, the one that comes first here is taken. A label
# must fit whole, so "Parent first name" and "Homeroom teacher" are none of these.
_FORENAME = """preferred forename, preferred first name, chosen name, roepnaam, rufname,
    tilltalsnamn, forename, forenames, first name, first names, first, given name, given names,
    christian name, other names, fname, legal forename, legal first name, prénom, prénoms, prénom 1,
    premier prénom, vorname, vornamen, voornaam, voornamen, imię, imiona, förnamn, fornavn, etunimi,
    primer nombre, primeiro nome, nome próprio, имя, enw cyntaf"""
_SURNAME = """preferred surname, preferred last name, surname, last name, last, family name,
    second name, lname, legal surname, legal last name, nom de famille, nom de naissance, nachname,
    familienname, long name, langname, achternaam, nazwisko, efternamn, etternavn, efternavn,
    sukunimi, cognome, apellidos, apellido, primer apellido, apellido 1, apellido paterno, cognoms,
    sobrenome, apelido, último nome, фамилия, cyfenw"""
_REST_OF_SURNAME = """tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels, segundo apellido,
    apellido 2, apellido materno"""
_SURNAME_FIRST = """surname forename, surname first name, last name first name, last first,
    last first middle, last first m, sortable name, nom prénom, nom prénoms, name vorname,
    nachname vorname, apellidos nombre, apellidos nombres, cognome nome, nominativo, nazwisko imię,
    efternamn förnamn, фио, фи, фамилия имя, фамилия имя отчество"""
_NAME = """full name, name, names, display name, forename surname, first name last name,
    first last name, first last, legal name, nom complet, prénom nom, nom, vorname name,
    nombre completo, nombre apellidos, nombre, nombres, nome completo, nome cognome, nome, naam,
    volledige naam, imię nazwisko, namn, navn, nimi, enw"""
_NICKNAME = "preferred name, known as, nickname, goes by"
_CLASS = """class, class name, classes, teaching class, current class, teaching group, reg,
    reg group, reg form, registration, registration group, registration form, registration forms,
    registration class, reg class, form, form group, form class, tutor group, tutor grp, roll class,
    homeroom, homeroom name, homeroom number, home group, hr, advisory, classroom, classe,
    libellé classe, nom classe, division, div, klasse, klasse name, aktuelle klasse, lerngruppe,
    klas, stamklas, stamgroep, groep, klass, klasa, oddział, luokka, clase, unidad, grupo, turma,
    класс, dosbarth, section, sections, section name, sección, sezione, class code, group,
    group name, groupe, gruppe, grupp, grupa, группа, curso, year class,
    class section, class sec, classe de rattachement, groups, period, room"""
_ABILITY_GROUP = "spelling group, spelling set, ability group"
_ROLE = """role, roles, user role, user type, account type, member type, type, status,
    enrolment status, enrollment status, rolle, rol, statut, ruolo, notes, note, comments"""
_YEAR = """year, yr, year group, nc year, national curriculum year, year level, grade, grades,
    grade level, niveau, jahrgang, stufe, leerjaar, årskurs, ano, anno, curso"""
_LEAVING = """leaving date, date of leaving, date left, exit date, withdrawal date, date de sortie,
    entlassdatum"""
# These may have few values too, but are never the class.
_OTHER = """id, no, nr, number, upn, adno, email, email address, dob, date of birth, birthday, age,
    gender, sex, sexe, geschlecht, sexo, sesso, geslacht, płeć, kön, пол, ethnicity, race, language,
    home language, first language, religion, nationality, house, school, school name, school id,
    org sourced ids, middle name, middle names, отчество, sen, sen status, send, eal, pp, fsm,
    pupil premium, lunch, meal, dinner, allergies, medical, bus, transport, reading level,
    book band, level, relationship, contact type, contact relationship, city, town, state, ort,
    régime, cycle, attendance, mon, tue, wed, thu, fri, monday, tuesday, wednesday, thursday,
    friday"""
_PUPIL = """pupil, pupils, student, students, child, children, childs, learner, learners, élève,
    élèves, schüler, schülerin, schülers, kind, alumno, alumna, alumnos, estudiante, alunno, alunni,
    studente, aluno, aluna, leerling, uczeń, ucznia, elev, ученик, ученика, учащегося, disgybl"""
_JOINING_WORDS = "s, of, the, and, de, du, l, et, des, und, in, innen, del, y, a, e, do, i"
# To tell a column of forenames from one of surnames. None of these is common as a surname.
_COMMON_FORENAMES = """aaliyah abigail ada adam addison aiden aisha alejandro alex alexander alfie
    alice amara amelia amir amy ana ann anna archie aria ava ben benjamin bob caleb camila camille
    carlos charlie charlotte chiara chloe clara daisy daniel david diego dylan eleanor elena eli
    elias elijah elizabeth ella ellie elsie emil emilia emily emma erik esme ethan eva evelyn evie
    fatima felix finley finn florence freddie freya gabriel giulia grace hannah harry hugo ibrahim
    imogen ines isaac isabel isabella isla ivy jack jacob jade jakub jan jayden jessica joao jonas
    jose joseph joshua juan jude jules julia kacper kai kofi lara laura layla lea leah lena leo leon
    liam lily logan louis louise luca lucas lucia lucy luis lukas luna madison maja manon marco
    maria marie mateo matilda matteo max maya mia michael mila mohammed molly muhammad nathan niamh
    nina noah nora oliver olivia omar oscar pablo paul pedro phoebe poppy priya reuben rosie ruby
    sam samuel sara sarah sebastian sienna sofia sophia sophie theo tom valentina william yusuf
    zainab zara zoe zofia"""

_CLASS_WORD = """little lower upper red blue green yellow purple orange oak elm beech birch maple
    sycamore chestnut cedar pine acorns badgers bears bees bumblebees butterflies caterpillars cubs
    dolphins dragonflies dragons ducklings eagles elephants explorers falcons foxes frogs giraffes
    hawks hedgehogs kestrels kingfishers koalas ladybirds leopards lions otters owls pandas panthers
    penguins puffins rabbits rainbows robins seahorses sharks squirrels stars sunflowers swans
    tigers turtles whales wolves woodpeckers wrens zebras reception nursery kindergarten"""
_HEADING_WORD = """register roster pupils students children boys girls total printed exported
    generated table group term updated teachers? staff points average absent present names?
    class(?:es)? school primary elementary academy college room year grade period spellings?
    homeroom attendance report confidential continued subject (?:fe)?males?
    thanks? regards leavers liste élèves édité effectif année école collège classe klasse
    klassenliste \\w*schule schuljahr schüler gesamt anzahl lista clase curso alumnos colegio turma
    alunos escola elenco alunni scuola groep leerlingen szkoła klasa klass elever список класс
    всего итого"""
_FIRST_WORD_OF_HEADING = "date key list notes? from sent stand"  # Or a surname.
_STAFF = """teachers? guardian parent admin\\w* aide staff relative proctor owner assistant ta hlta
    lsa instructor observer organi[sz]er lehrer\\w* enseignante? professeure? profess?ora? docente
    leavers? withdrawn inactive tobedeleted transferred adults"""


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


YEAR = re.compile(r"(?:year|yr|y|grade|room) ?\d+", re.IGNORECASE)
CLASS_CODE = (
    r"(?:[YPK]?\d{1,2}(?:/\d)?(?:st|nd|rd|th|[eè]me|[º°ª])?[ /-]?[^\W\d]{0,3}|C[EMP]\d? ?\w?)"
)
CLASS = re.compile(
    rf"(?:(?:year|yr|grade|form|room|period|groep|grupo|turma|klasa|klass) ?)?{CLASS_CODE}"
    r"|(?:[\w'\u2019.]+ ){1,2}(?:class|класс)"
    r"|(?:class|klasse|classe|clase):? (?!list|reg|ro[sl])[\w ]+"
    r"|(?:year |grade |y)\d+ \w+|group \w\d?|(?-i:\d [A-Z][a-z]+)"
    rf"|(?:\d )?(?:{_any_of(_CLASS_WORD)} ?)+",
    re.IGNORECASE,
)
HEADING_WORD = re.compile(
    rf"\b(?:{_any_of(_HEADING_WORD)}|page \d+|(?:19|20)\d\d)\b|^sep=|^= |: ?\d+$"
    rf"|^{_any_of(_FIRST_WORD_OF_HEADING)}\b(?!,? (?-i:[A-Z][a-z]+)$)"
    r"|^(?:hi|hello|dear)\b|^student, test$|^test student$",
    re.IGNORECASE,
)
# The whole of a role or a note, so that "left-handed" and "has TA support" are neither.
NO_PUPIL = re.compile(
    rf"(?:(?:class|form|head|teaching|student|co)[ -]?)?{_any_of(_STAFF)}"
    r"|off roll|(?:has )?left(?: school.*| [io]n .*| \d.*)?",
    re.IGNORECASE,
)
NEWCOMER = re.compile(r"(?i)(?:new|late)(?: \w+)?")
SIGN_OFF = re.compile(r"(?i)(?:\w+ )?(?:thanks|regards|wishes|sincerely|faithfully)\W*")
HONORIFIC = re.compile(r"(?:Mrs?|Ms|Mx|Miss|Dr|Mme|Herr|Frau|Sra?)\.? ")
PARTICLE = (
    r"(?i:d[aeiu]|d[ao]s|do|v[ao]n|de[rnl]|della|te[nr]?|l[ae]|los|'t|[ae]l"
    r"|bin(?:t[ie]?)?|ap|ní|st\.?|[ye])"
)
SUFFIX = r"(?:[JS]n?r\b\.?|II\b|III\b|IV\b)"
NEEDS = r"\b(?:EAL|SEND?|PP|FSM|EHCP|IEP|ELL|ESL)\b"
# What a column of marks, dates or answers holds, unlike one of names or classes.
VALUE = re.compile(
    r"(?![A-E]$).|\d\d|.*\d[/.:,-]\d.*|.*[%@].*|yes|no|oui|non|ja|nein|nej|nee|s[ií]|true|false|n/a|(?:fe)?male|boy|girl"
    r"|present|absent|late|masculin|féminin",
    re.IGNORECASE,
)


def _words_of(label: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label)))


_IMPLIED = {*_words_of(_PUPIL), *_words_of(_JOINING_WORDS)}


def label_key(label: str) -> str:
    """The same for "Pupil's first name", "student.firstName" and "FIRST_NAME (required)"."""
    words = _words_of(re.sub(r"[(\[].*[)\]]|(?<=.)/ ?Teacher", "", label))
    return "".join([word for word in words if word not in _IMPLIED] or words[:1])


def _keys(*tables: str) -> list[str]:
    return [label_key(label) for table in tables for label in table.split(",")]


PUPIL, YEARS, LEAVING, OTHER = _keys(_PUPIL), _keys(_YEAR), _keys(_LEAVING), _keys(_OTHER)
REST_OF_SURNAME, SURNAME_FIRST = _keys(_REST_OF_SURNAME), _keys(_SURNAME_FIRST)
ABILITY_GROUPS = _keys(_ABILITY_GROUP)
LABELS = {
    Role.FORENAME: _keys(_FORENAME),
    Role.SURNAME: _keys(_SURNAME),
    Role.NAME: _keys(_SURNAME_FIRST, _NAME, _PUPIL, _NICKNAME),
    Role.CLASS: _keys(_CLASS),
    Role.ROLE: _keys(_ROLE),
}
FORENAMES, WHOLE_NAME = {*LABELS[Role.FORENAME]}, {*LABELS[Role.NAME]}
NAME_LABELS = {*FORENAMES, *LABELS[Role.SURNAME], *WHOLE_NAME}
ALL_LABELS = {*NAME_LABELS, *LABELS[Role.CLASS], *LABELS[Role.ROLE], *YEARS, *OTHER}
COMMON_FORENAMES = frozenset(_COMMON_FORENAMES.split())
