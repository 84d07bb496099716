"""OBO ontologies."""

import re
from collections.abc import Iterator

from taxonomy.concepts import Concept, Edge, Hierarchy
from taxonomy.errors import Problem
from taxonomy.formats.hierarchies.assembly import assembled
from taxonomy.formats.parsing.sources import Source
from taxonomy.text.markup import one_line

IS_OBO = re.compile(r"^(?:format-version:|\[Term\])", re.MULTILINE)
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(\w*)')
_QUALIFIERS = re.compile(r"(?<!\\)\{\s*+[^\s{}=]++\s*+=")
_SYNONYMS = ("synonym", "exact_synonym", "narrow_synonym", "related_synonym")
"""Before OBO 1.2, the scope was in the tag."""


def _unescaped(text: str) -> str:
    return one_line(re.sub(r"\\(.)", lambda m: " " if m[1] in "ntW" else m[1], text))


def _stanzas(text: str) -> Iterator[tuple[int, dict[str, list[str]]]]:
    start, tags = 0, None
    for number, line in enumerate([*map(str.strip, text.splitlines()), "["], 1):
        if line.startswith("["):
            if tags is not None:
                yield start, tags
            start, tags = number, dict[str, list[str]]() if line == "[Term]" else None
        elif tags is not None and ":" in line:
            tag, _, value = line.partition(":")
            tags.setdefault(tag, []).append(value.strip())


def _plain(value: str) -> str:
    """Without its comment and its qualifiers. A name may have a ! or braces of its own."""
    value = re.split(r"(?:^|\s)!", value, maxsplit=1)[0].rstrip()
    if value.endswith("}") and (qualifiers := _QUALIFIERS.search(value)):
        value = value[: qualifiers.start()]
    return _unescaped(value)


def _quoted(tags: dict[str, list[str]], *names: str) -> list[re.Match[str]]:
    return [found for name in names for v in tags.get(name, ()) if (found := _QUOTED.match(v))]


def _reference(value: str) -> str:
    return _unescaped(re.split(r"(?<!\\)[\s!{]", value, maxsplit=1)[0])


def read_obo(text: str, source: Source) -> Iterator[Hierarchy | Problem]:
    """Several stanzas with one id are one term."""
    terms, lines = dict[str, dict[str, list[str]]](), dict[str, str]()
    for line, tags in _stanzas(text):
        if not (key := _reference(tags.get("id", [""])[0])):
            yield source.problem(f"line {line}", "a term has no id; left out")
            continue
        lines.setdefault(key, f"line {line}")
        for tag, values in tags.items():
            terms.setdefault(key, {}).setdefault(tag, []).extend(values)
    concepts, edges = [], dict[Edge, str]()
    for key, tags in terms.items():
        if tags.get("is_obsolete", [""])[0].startswith("true"):
            continue
        if not (name := _plain(tags.get("name", [""])[0])):
            yield source.problem(lines[key], "a term has no name; left out")
            continue
        synonyms = (_unescaped(m[1]) for m in _quoted(tags, *_SYNONYMS) if m[2] != "BROAD")
        description = " ".join(_unescaped(match[1]) for match in _quoted(tags, "def"))
        concepts.append(
            Concept(key, name, tuple(dict.fromkeys(filter(None, synonyms))), description)
        )
        # An intersection names its genus alone, and each of its differentiae after a relation.
        genera = [each for each in tags.get("intersection_of", ()) if " " not in _plain(each)]
        parents = filter(None, map(_reference, (*tags.get("is_a", ()), *genera)))
        edges |= {(parent, key): lines[key] for parent in parents}
    yield from assembled("", concepts, edges, source)
