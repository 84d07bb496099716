"""Guidelines and the other records that teach the models."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple
from urllib.parse import quote

from taxonomy.decisions import Marks

BULLET = "• "
"""Starts a line of plain text that was a list item."""
MAX_ORIGINAL_MB = 100
"""Of a larger document, a project keeps the text and the file's name."""
_CONTENT_HASH = re.compile(r"(?=.*[a-f])[0-9a-f]{12}")
_WEB_ADDRESS = re.compile(r"https?://[^\s/\\?#]+(?:[/?#].*)?", re.IGNORECASE | re.ASCII)

NGC_CATEGORIES = {"113": "Clinical Specialty", "103": "Guideline Category", "114": "Intended Users"}
"""By field: the hierarchies whose labels come with NGC's summaries."""


class Role(StrEnum):
    """Why a record is in the project. One record can have several roles."""

    GUIDELINE = "guidelines"
    TRAINING = "training"
    CITED = "cited"


class Standing(StrEnum):
    """Whether a guideline is still in force."""

    CURRENT = "current"
    SUPERSEDED = "superseded"
    WITHDRAWN = "withdrawn"


class Text(NamedTuple):
    """What the models read, as plain text with one block to a line."""

    title: str
    conditions: str = ""
    interventions: str = ""
    summary: str = ""
    """An abstract, or a summary's objectives, population and outcomes."""
    body: str = ""

    def without_title(self) -> str:
        return "\n".join(filter(None, self[1:]))

    def digest(self) -> str:
        return hashlib.blake2b("\0".join(self).encode(), digest_size=12).hexdigest()


class Section(NamedTuple):
    """A part of a guideline as it is shown. The HTML is as imported: clean it before use."""

    heading: str
    html: str
    boilerplate: bool = False


PUBLISHERS = ("NLM", "NGC")
"""The sources of labels that are never the user's own."""
FROM_TABLE, WITH_RECORD = "Labels table", "Unstated"
"""The method of the user's own labels, and that of a record's labels if it names none."""


class LabelSet(NamedTuple):
    """Labels that a source gave a record, taken to be complete for one hierarchy."""

    hierarchy: str
    source: str
    concepts: tuple[str, ...]
    """Ids, or names until an import has looked them up."""
    major: tuple[str, ...] = ()
    method: str = ""
    against: tuple[str, ...] = ()
    is_carried: bool = False
    """The user's table gave them to an earlier edition, so they may not be complete or true."""

    def marks(self, concept: str) -> Marks:
        return Marks(concept in self.major, concept in self.against)


class Original(NamedTuple):
    """The file that a guideline came from."""

    name: str
    """Without its folder. It may come from someone else's project, so never use it as a path."""
    content: bytes | None = None
    """None if the project does not hold it."""
    is_document: bool = False
    """A full text such as a PDF. Of a table, a list of citations or a summary, the name is all."""

    @property
    def is_pdf(self) -> bool:
        return b"%PDF-" in (self.content or b"")[:1024]


@dataclass(frozen=True)
class Record:
    """A guideline, training record or cited record as a file gives it."""

    text: Text
    id: str = ""
    id_is_global: bool = False
    """A PMID or an NGC number means the same in every file. A file's own numbering does not."""
    pmid: str = ""
    doi: str = ""
    year: int | None = None
    developer: str = ""
    sections: tuple[Section, ...] = ()
    """Empty where the text is all there is to show."""
    boilerplate: str = ""
    """Text that is searched but not modelled."""
    references: tuple[str, ...] = ()
    """Each a PMID, or a DOI, or failing both a citation."""
    headings: tuple[str, ...] = ()
    """MeSH ids or names."""
    major: tuple[str, ...] = ()
    """Those of the headings that are major topics."""
    method: str = ""
    """How NLM indexed it: Manual, Curated or Automated."""
    categories: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Names under each of the source's own flat hierarchies, such as NGC's specialties."""
    source: str = ""
    """Who gave the headings and categories, where the format says. Otherwise it is the file."""
    url: str = ""
    """Where the guideline is published. Open only what `link_of` gives."""
    document: bytes | None = field(default=None, compare=False, repr=False)
    """On its way in, the whole file, if that is this one full text."""


class Listing(NamedTuple):
    """A guideline as a list shows it."""

    id: str
    title: str
    year: int | None
    developer: str
    pmid: str
    doi: str
    url: str = ""
    standing: Standing = Standing.CURRENT
    successor: str = ""
    """The id of the guideline that superseded it, if the library has that one."""

    @property
    def is_current(self) -> bool:
        return self.standing is Standing.CURRENT

    @property
    def byline(self) -> str:
        """Its developer, or else an id that would mean something to its reader."""
        if self.developer or self.id == self.pmid:
            return self.developer or f"PMID {self.pmid}"
        return "" if _CONTENT_HASH.fullmatch(self.id) else self.id


def web_address(text: str) -> str:
    """The text, if it is an http or https address."""
    address = text.strip()
    is_web = address.isprintable() and _WEB_ADDRESS.fullmatch(address)
    return address.replace(" ", "%20") if is_web else ""


def link_of(guideline: Record | Listing) -> str:
    """The link to open, if there is one. It is checked here too, as project files are passed on."""
    if address := web_address(guideline.url):
        return address
    if guideline.doi:
        return f"https://doi.org/{quote(guideline.doi, safe='/()')}"
    return f"https://pubmed.ncbi.nlm.nih.gov/{guideline.pmid}/" if guideline.pmid.isdigit() else ""


class Cited(NamedTuple):
    """A cited record whose headings the project knows."""

    headings: tuple[str, ...]
    year: int | None = None
    title: str = ""
