"""Tell the senses that are about sex, drugs or cruelty, or that insult someone."""

import re
from collections.abc import Iterable

from .wordnet import Sense, find_synsets

_SEX_KINDS = """
    sexual_activity.noun.1 sexual_desire.noun.1 sexual_arousal.noun.1 sex_appeal.noun.1
    genitalia.noun.1 prostitute.noun.1 pimp.noun.1 whorehouse.noun.1 pornography.noun.1
    libertine.noun.1 adulteress.noun.1 concubine.noun.1 pervert.noun.1 sex_offender.noun.1
    sexual_assault.noun.1 contraceptive.noun.1 venereal_disease.noun.1 copulate.verb.1
"""
_DRUG_AND_CRUELTY_KINDS = """
    alcohol.noun.1 drug_of_abuse.noun.1 narcotic.noun.1 hallucinogen.noun.1 drunkard.noun.1
    drug_user.noun.1 barroom.noun.1 intoxication.noun.2 tobacco.noun.1 drink.verb.2
    intoxicate.verb.2 homicide.noun.1 murderer.noun.1 murder.verb.1 execute.verb.1 execution.noun.1
    torture.noun.5 torture.verb.2 instrument_of_torture.noun.1 instrument_of_execution.noun.1
    suicide.noun.1 maim.verb.1 terrorism.noun.1 terrorist.noun.1
"""
_INSULT_KINDS = "simpleton.noun.1 unpleasant_woman.noun.1 unpleasant_person.noun.1"

_SEX = re.compile(
    r"\b((homo|hetero|bi)?sexual(ly|ity|s)?\b(?! (reproduc|spore|matur|generation|phase|form))"
    r"|sex (act|appeal|organ|drive|crime|life)|ha(ve|s|ving) sex|sexy|sexual intercourse|copulat"
    r"|coit(us|al)|orgasm|penis|phall(us|ic)|vagina|vulva|clitor|testic|testes|testis|scrot(um|al)"
    r"|genital|erotic|promiscu|prostitut|pubic|semen\b|brothel|porno|lewd|lustful|lecher|lascivi"
    r"|adulter(y|er|ess|ous)|fornicat|incest|seduc|unchaste|licentious|venereal|castrat|masturbat"
    r"|striptease|aphrodisiac|libido|contracepti|virginity|extramarital|concubin|paramour|obscen)"
)
_DRUGS_AND_CRUELTY = re.compile(
    r"\b(alcoholi|liquor|liqueur|whiske?y|vodka|brandy|beers?\b|drunk(en|ard)|intoxicat|inebria"
    r"|(get|become|make|very|slightly) drunk|(drink|drinking|drinks|of|from|with|by) alcohol\b"
    r"|narcotic|hallucinogen|marijuana|cannabis|cocaine|heroin\b|opium|opiate|amphetamine"
    r"|(illegal|illicit|addictive|recreational|psychoactive) drug|drug (addict|abuse|dealer)"
    r"|tobacco|cigar|nicotine|murder|tortur|suicid|massacre|genocide|behead|decapitat|mutilat"
    r"|assassin|rap(e|ed|ing)\b(?! (plant|seed))|put(ting)? (\w+ )?to death|strangl|flog|disembowel"
    r"|sadis|terroris|lynch|crucif(y|ix)|execution(er| by)|kill(s|ing)? (a person|people|someone))"
)
_INSULT = re.compile(
    r"\b(offensive (term|name|word)|derogatory|disparaging term|pejorative|term of (abuse|contempt)"
    r"|mentally (retarded|deficient|subnormal)|effeminate|(ugly|unattractive|fat|stupid|foolish"
    r"|despicable|contemptible|worthless|dirty|untidy|immoral|spiteful|malicious)"
    r"( \w+){0,3} (person|woman|man|girl|fellow)\b)"
)


class Topics:
    """Judges a sense by its text and, if it is WordNet's, by what it is a kind of."""

    def __init__(self, senses: Iterable[Sense]) -> None:
        lineages = {sense.text: sense.lineage for sense in senses}

        def kinds_of(names: str) -> set[str]:
            roots = find_synsets(names)
            return {text for text, lineage in lineages.items() if lineage & roots}

        self._sex = kinds_of(_SEX_KINDS)
        self._drugs_and_cruelty = kinds_of(_DRUG_AND_CRUELTY_KINDS)
        self._insults = kinds_of(_INSULT_KINDS)

    def is_grown_up(self, sense: str) -> bool:
        return (
            self._is_sexual(sense)
            or sense in self._drugs_and_cruelty
            or bool(_DRUGS_AND_CRUELTY.search(sense))
        )

    def is_indecent(self, sense: str) -> bool:
        """Sexual or insulting."""
        return self._is_sexual(sense) or sense in self._insults or bool(_INSULT.search(sense))

    def _is_sexual(self, sense: str) -> bool:
        return sense in self._sex or bool(_SEX.search(sense))
