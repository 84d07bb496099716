"""Reading and searching guidelines."""

import json
import re
import zlib

from taxonomy.formats.markup import from_plain_text
from taxonomy.guidelines import Listing, Record, Section, Text
from taxonomy.store.project import Project
from taxonomy.words import WORD

TEXT_COLUMNS = ", ".join(f"texts.{name}" for name in Text._fields)
_MOST_WEIGHED = 5000
"""More matches than this take too long to weigh, so they only come titles first."""
_PHRASE_OR_WORD = re.compile(r'["“„]([^"“”]*)["“”]|(\S+)')


def listings_with_texts(project: Project) -> tuple[list[Listing], list[int]]:
    """Every guideline in the order of import, and the key of each one's text."""
    rows = list(
        project.paged(
            "SELECT id, title, year, developer, pmid, doi, text FROM guidelines "
            "WHERE key BETWEEN :first AND :last ORDER BY key",
            {},
        )
    )
    return [Listing._make(row[:-1]) for row in rows], [row[-1] for row in rows]


def listings(project: Project) -> list[Listing]:
    return listings_with_texts(project)[0]


def guideline_ids(project: Project) -> set[str]:
    rows = project.paged("SELECT id FROM guidelines WHERE key BETWEEN :first AND :last", {})
    return {guideline for (guideline,) in rows}


def pack_sections(sections: tuple[Section, ...]) -> bytes | None:
    return zlib.compress(json.dumps(sections).encode(), 1) if sections else None


def load_record(project: Project, record_id: str) -> Record:
    """A stored record, without its labels."""
    [(is_global, pmid, doi, year, developer, cites, boilerplate, packed, *text)] = project.rows(
        f"""SELECT id_is_global, pmid, doi, year, developer, cites, boilerplate, sections,
        {TEXT_COLUMNS} FROM records JOIN texts ON texts.key = text WHERE id = ?""",
        [record_id],
    )
    sections = json.loads(zlib.decompress(packed)) if packed else ()
    return Record(
        text=Text(*text),
        id=record_id,
        id_is_global=bool(is_global),
        pmid=pmid,
        doi=doi,
        year=year,
        developer=developer,
        sections=tuple(map(Section._make, sections)),
        boilerplate=boilerplate,
        references=tuple(cites.splitlines()),
    )


def sections_of(record: Record) -> tuple[Section, ...]:
    """What to show of a record, whether or not its format has sections."""
    parts = (("Abstract", record.text.summary), ("Text", record.text.body))
    return record.sections or tuple(
        Section(heading, from_plain_text(text)) for heading, text in parts if text
    )


def identified(project: Project, name: str) -> list[str]:
    """The guidelines that have it as their id, PMID or DOI."""
    query = "SELECT id FROM guidelines WHERE id = ?1 OR pmid = ?1 OR doi = lower(?1)"
    return [found for (found,) in project.rows(query, [name])] if name else []


def matching_texts(project: Project, query: str, *, unfinished: bool) -> list[int]:
    """The keys of the texts with all the query's words, best first.

    Words in quotes, or joined as in COVID-19, must be adjacent; nothing else is syntax.
    With `unfinished`, the last word may be the start of a longer one.
    """
    parts = (WORD.findall(phrase or word) for phrase, word in _PHRASE_OR_WORD.findall(query))
    phrases = " ".join(f'"{" ".join(part)}"' for part in parts if part)
    if not phrases:
        return []
    phrases += "*" * (unfinished and query[-1].isalnum())

    def keys(match: str) -> list[int]:
        query = "SELECT json_group_array(rowid) FROM search WHERE search MATCH ?"
        return list(json.loads(project.value(query, [match])))

    if len(found := keys(phrases)) > _MOST_WEIGHED:
        return list(dict.fromkeys(keys(f"{{title conditions}} : ({phrases})") + found))
    ranked = (
        "SELECT rowid FROM search WHERE search MATCH ? ORDER BY bm25(search, 30, 20, 5, 3, 1, 0.1)"
    )
    return [key for (key,) in project.rows(ranked, [phrases])]
