"""OBO ontologies."""

import re
from collections.abc import Iterator

from taxonomy.concepts import Concept, Edge, Hierarchy
from taxonomy.errors import Problem
from taxonomy.formats.hierarchies.hierarchy_xml import assembled
from taxonomy.formats.parsing.sources import Source
from taxonomy.text.markup import one_line

IS_OBO = re.compile(r"^(?:format-version:|\[Term\])", re.MULTILINE)
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(\w*)')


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


def read_obo(text: str, source: Source) -> Iterator[Hierarchy | Problem]:
    concepts, edges = [], dict[Edge, str]()
    for line, tags in _stanzas(text):
        if tags.get("is_obsolete", [""])[0].startswith("true"):
            continue
        key, name = (
            re.split(r"\s[!{]", tags.get(tag, [""])[0])[0].strip() for tag in ("id", "name")
        )
        if not (key and name):
            yield source.problem(f"line {line}", "a term has no id or no name; left out")
            continue
        quoted = {
            tag: filter(None, map(_QUOTED.match, tags.get(tag, ()))) for tag in ("synonym", "def")
        }
        synonyms = (_unescaped(match[1]) for match in quoted["synonym"] if match[2] != "BROAD")
        description = " ".join(_unescaped(match[1]) for match in quoted["def"])
        concepts.append(
            Concept(
                key, _unescaped(name), tuple(dict.fromkeys(filter(None, synonyms))), description
            )
        )
        edges |= {
            (parent.split()[0], key): f"line {line}" for parent in tags.get("is_a", ()) if parent
        }
    yield from assembled("", concepts, edges, source)
