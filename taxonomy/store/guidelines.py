"""Reading and searching guidelines."""

import json
import re
import zlib

from taxonomy.formats.markup import from_plain_text
from taxonomy.guidelines import Listing, Record, Section, Text
from taxonomy.store.project import Project
from taxonomy.words import WORD

TEXT_COLUMNS = ", ".join(f"texts.{name}" for name in Text._fields)
_PHRASE_OR_WORD = re.compile(r'["“„]([^"“”]*)["“”]|(\S+)')


def listings(project: Project) -> list[Listing]:
    """Every guideline, in the order of import."""
    rows = project.paged(
        "SELECT id, title, year, developer, pmid, doi FROM guidelines "
        "WHERE key BETWEEN :first AND :last ORDER BY key",
        {},
    )
    return list(map(Listing._make, rows))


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


def search(project: Project, query: str, *, unfinished: bool = False) -> list[str]:
    """The ids of guidelines that have the query as their id, then of those with all its words.

    Words in quotes, or joined as in COVID-19, must be adjacent; nothing else is syntax.
    With `unfinished`, the last word may be the start of a longer one.
    """
    parts = (WORD.findall(phrase or word) for phrase, word in _PHRASE_OR_WORD.findall(query))
    phrases = [f'"{" ".join(part)}"' for part in parts if part]
    if not phrases:
        return []
    if unfinished and query[-1].isalnum():
        phrases[-1] += "*"
    named = project.rows(
        "SELECT id FROM guidelines WHERE id = ?1 OR pmid = ?1 OR doi = lower(?1)", [query.strip()]
    )
    matching = project.rows(
        """SELECT id FROM search CROSS JOIN guidelines ON text = search.rowid
        WHERE search MATCH ? ORDER BY bm25(search, 30, 20, 5, 3, 1, 0.1)""",
        [" ".join(phrases)],
    )
    return list(dict.fromkeys(found for (found,) in named + matching))
