"""A concept's codes in other systems, such as ICD-10, and how people type them."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

_SYSTEMS = (
    "ICD-10-PCS", "ICD-10-CM", "ICD-10-GM", "ICD-10-AM", "ICD-10-CA", "ICD-10", "ICD-11",
    "ICD-9-CM", "ICD-9", "ICD-O-3", "SNOMED CT", "ICPC-2", "ICPC-3", "OPCS-4", "ATC", "LOINC",
)  # fmt: skip
"""Those whose names are spelled one way however they are typed. Any other may be used too."""
_DASH = r"\s*[-\u2010-\u2014]\s*"


class Code(NamedTuple):
    system: str
    """Empty if nobody has said."""
    value: str

    def __str__(self) -> str:
        return f"{self.system}: {self.value}" if self.system else self.value


@cache
def _spellings() -> dict[str, re.Pattern[str]]:
    """Compiled late, since every command imports this module."""
    gap, end = rf"(?:{_DASH}|\s*)", r"(?:[\s:]+|$)"
    return {n: re.compile(gap.join(re.findall(r"[A-Z]+|\d+", n)) + end, re.I) for n in _SYSTEMS}


def system_named(text: str) -> str:
    """The usual spelling of a well-known system, or nothing."""
    return next((name for name, usual in _spellings().items() if usual.fullmatch(text)), "")


def _parts(item: str) -> tuple[str, str]:
    for name, spelling in _spellings().items():
        if found := spelling.match(item):
            return name, item[found.end() :]
    if found := re.fullmatch(r"(.+?) ?\((.+)\)", item):
        if system := system_named(found[2]):
            return system, found[1]
    elif found := re.fullmatch(r"(.+): (.+)", item) or re.fullmatch(r"(\D+) (\S*\d\S*)", item):
        return system_named(found[1].strip()) or found[1].strip(), found[2]
    return "", item


def read_codes(text: str) -> tuple[Code, ...]:
    """As in “icd10 I21, I22; SNOMED CT: 22298006”. A system holds until the next is named.

    A value in quotes is taken as it is.
    """
    codes, system = [], ""
    for item in re.findall(r'(?:"[^"\n]*"|[^,;|\n])+', text):
        if exact := re.fullmatch(r'\s*(?:(.*):\s*)?"(.+)"\s*', item):
            codes.append(Code(system := exact[1] or system, exact[2]))
            continue
        named, value = _parts(" ".join(item.split()))
        system, values = named or system, [value]
        if system in _SYSTEMS:
            words = re.sub(_DASH, "-", value).upper().split()
            values = words if all(re.search(r"\d|^[A-Z]$", word) for word in words) else values
        codes += [Code(system, each) for each in values if each]
    return tuple(dict.fromkeys(codes))


def codes_as_text(codes: Iterable[Code]) -> str:
    """Those without a system come first, where they read back as such."""
    return "; ".join(
        str(code if read_codes(str(code)) == (code,) else code._replace(value=f'"{code.value}"'))
        for code in sorted(codes, key=lambda code: bool(code.system))
    )
