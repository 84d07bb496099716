"""PubMed's answers, each kept as it arrives. So work resumes, and nothing is fetched twice."""

import io
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from lxml import etree

from taxonomy.cache import cache_folder, fingerprint
from taxonomy.formats.reading import read_source
from taxonomy.formats.sources import Source
from taxonomy.guidelines import Record
from taxonomy.progress import blocks
from taxonomy.pubmed.client import Client
from taxonomy.whole_file import whole_file

_KEPT_SECONDS = 30 * 24 * 3600
"""Records are indexed some time after they appear, so an answer does not hold for ever."""
_CITATION = re.compile(
    r"[.?]\s+(?P<journal>[A-Z][^.;|]{1,80}?)\.?,?\s+(?P<year>(?:19|20)\d\d)[^;|]{0,15};\s*"
    r"(?P<volume>\d+)[^:|]{0,25}:\s*(?P<page>[A-Za-z]?\d+)"
)
_AUTHOR = re.compile(r"\s*([^\W\d][\w' -]{1,40}? [A-Z]{1,3})[,.]")


def citation_key(citation: str) -> str:
    """What PubMed's citation matcher takes, from a citation in the Vancouver style."""
    place, author = _CITATION.search(citation), _AUTHOR.match(citation)
    return "|".join([*place.groups(), author[1] if author else ""]) if place else ""


class Lookups:
    def __init__(self, client: Client, origin: str) -> None:
        self._client, self._folder = client, cache_folder("pubmed") / fingerprint([origin])[:8]

    def _path(self, kind: str, key: str) -> Path:
        name = fingerprint([key])
        return self._folder / kind / name[:2] / name

    def _ask(
        self,
        kind: str,
        keys: Iterable[str],
        ask: Callable[[Sequence[str]], Iterable[tuple[str, bytes]]],
    ) -> dict[str, Path]:
        paths = {key: self._path(kind, key) for key in keys}
        since = time.time() - _KEPT_SECONDS
        new = [
            key
            for key, path in paths.items()
            if not (path.exists() and path.stat().st_mtime > since)
        ]
        for key, answer in ask(new):
            with whole_file(paths[key]) as draft:
                draft.parent.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(answer)
        return paths

    def _texts(
        self,
        kind: str,
        keys: Iterable[str],
        ask: Callable[[Sequence[str]], Iterable[tuple[str, str]]],
    ) -> dict[str, str]:
        paths = self._ask(kind, keys, lambda new: ((key, text.encode()) for key, text in ask(new)))
        return {
            key: text for key, path in paths.items() if (text := path.read_text(encoding="utf-8"))
        }

    def records(self, pmids: Iterable[str]) -> tuple[list[Source], list[str]]:
        """Sources of PubMed XML, and the PMIDs that PubMed does not have."""

        def fetch(new: Sequence[str]) -> Iterator[tuple[str, bytes]]:
            for pmid, record in self._client.fetch(new):
                yield pmid, b"" if record is None else etree.tostring(record)

        def joined(some: Sequence[Path]) -> io.BytesIO:
            records = b"".join(path.read_bytes() for path in some)
            return io.BytesIO(b"<PubmedArticleSet>" + records + b"</PubmedArticleSet>")

        paths = self._ask("records", pmids, fetch)
        unknown = [pmid for pmid, path in paths.items() if not path.stat().st_size]
        known = [path for path in paths.values() if path.stat().st_size]
        return [
            Source("PubMed", partial(joined, known[b])) for b in blocks(len(known), 200)
        ], unknown

    def parsed(self, pmids: Iterable[str]) -> Iterator[Record]:
        for source in self.records(pmids)[0]:
            yield from (item for item in read_source(source) if isinstance(item, Record))

    def references(self, pmids: Iterable[str]) -> dict[str, list[str]]:
        def ask(new: Sequence[str]) -> Iterator[tuple[str, str]]:
            return ((pmid, " ".join(cited)) for pmid, cited in self._client.references(new))

        return {pmid: text.split() for pmid, text in self._texts("references", pmids, ask).items()}

    def pmids_of_dois(self, dois: Iterable[str]) -> dict[str, str]:
        """A search also finds near misses, so each DOI is confirmed in its record."""

        def ask(new: Sequence[str]) -> Iterator[tuple[str, str]]:
            for batch, pmids in self._client.search_dois(new):
                confirmed = {record.doi: record.pmid for record in self.parsed(pmids)}
                yield from ((doi, confirmed.get(doi, "")) for doi in batch)

        return self._texts("dois", dois, ask)

    def pmids_of_citations(self, citations: Iterable[str]) -> dict[str, str]:
        keys = {citation: key for citation in citations if (key := citation_key(citation))}
        found = self._texts("citations", keys.values(), self._client.match_citations)
        return {citation: found[key] for citation, key in keys.items() if key in found}
