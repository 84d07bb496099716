"""The British and American spellings of a word, for searching text as it was written.

`words.american` cannot serve: its rules go one way, and would have "toes" find "test".
"""

import re
from itertools import product

_GROUPS = [
    [part.replace("-", " ") for part in group.split("/")]
    for group in """
    haem/hem aemi/emi paedi/pedi aesth/esth aetio/etio gynaec/gynec faec/fec caec/cec caesar/cesar
    caesium/cesium naev/nev praevia/previa chimaer/chimer palaeo/paleo
    paedo/pedo paenia/penia phaeres/pheres
    oedem/edem oesoph/esoph oestr/estr foet/fet rrhoe/rrhe pnoea/pnea pnoeic/pneic coeli/celi
    coele/cele amoeb/ameb homoeo/homeo angio-oedem/angio-edem/angiooedem/angioedem
    gastro-oesoph/gastro-esoph/gastrooesoph/gastroesoph manoeuvre/maneuver/maneuvre/manoeuver
    tumour/tumor behaviour/behavior labour/labor colour/color odour/odor favour/favor humour/humor
    neighbour/neighbor vapour/vapor rigour/rigor vigour/vigor harbour/harbor honour/honor
    flavour/flavor endeavour/endeavor rumour/rumor armour/armor
    centre/center centred/centered fibre/fiber litre/liter metre/meter titre/titer goitre/goiter
    calibre/caliber theatre/theater sulph/sulf leuco/leuko programme/program licence/license
    defence/defense offence/offense practise/practice practising/practicing grey/gray mould/mold
    aluminium/aluminum analogue/analog catalogue/catalog judgement/judgment sceptic/skeptic
    enrolment/enrollment fulfilment/fulfillment counsellor/counselor artefact/artifact
    """.split()  # noqa: SIM905
]
_ALIKE = {part: group for group in _GROUPS for part in group} | {s: ["s", "z"] for s in "sz"}
_PARTS = "|".join(sorted((part for group in _GROUPS for part in group), key=len, reverse=True))
_ENDING = r"(?:e[drs]?|ers|ing|able|ation(?:s|al)?)$"
_VARYING = re.compile(rf"({_PARTS}|(?<=\w{{3}}[iy])[sz](?={_ENDING}))")
_BEGUN_ENDING = re.compile(r"(\w{3,}(?:i(?=z|s.)|(?<=[dglmnr])i|ly))[sz](?:a|at|ati|atio|in)?$")
_CUT_BY_STEMMING = re.compile(rf"(?:[btv]re[ds]?|[iy][sz]{_ENDING})$")
_MOST_VARYING = 5

COMPOUND = re.compile(r"(?:(?:angio|gastro) (?=o?e))?\S+")
"""A word, or two that are one in the other spelling."""


def spellings(word: str) -> set[str]:
    """Of a word in lower case. Some are no words, and so find nothing."""
    pieces = _VARYING.split(word, _MOST_VARYING)
    options = (_ALIKE[piece] if place % 2 else [piece] for place, piece in enumerate(pieces))
    return set(map("".join, product(*options)))


def beginnings(start: str) -> dict[str, bool]:
    """The spellings of a word that may be unfinished, and whether each may go on.

    "Fibre" may not: its stem, "fibr", would have "fiber" find fibrillation.
    """
    found = spellings(start)
    for group in _GROUPS:
        for part in group:
            for length in range(1, len(part)):
                begun = part[:length]
                if start.endswith(begun) and not all(other.startswith(begun) for other in group):
                    found |= spellings(start[:-length] + part)
    if ending := _BEGUN_ENDING.match(start):
        found |= spellings(f"{ending[1]}ze")
    found -= {"paed", "oed"}  # Their stems, "pa" and "o", would find everything.
    return {
        each: not (len(spellings(each)) > 1 and _CUT_BY_STEMMING.search(each)) for each in found
    }
