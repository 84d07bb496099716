"""NCBI's E-utilities, within their limits."""

import time
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple, Self

import httpx

from taxonomy.errors import GuidemapError, UnreadableError
from taxonomy.formats.parsing.xml_document import Element, parse_xml, root_name
from taxonomy.progress import Progress, blocks

NOTICE = "NCBI’s disclaimer and copyright notice: https://www.ncbi.nlm.nih.gov/home/about/policies/"
MOST_IDS = 9999
"""What one search can give."""
_TRIES, _BATCH = 5, 200

Parameters = dict[str, str | list[str]]


class Settings(NamedTuple):
    base: str = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils/"
    api_key: str = ""
    email: str = ""
    mesh_base: str = "https://nlmpubs.nlm.nih.gov/projects/mesh/MESH_FILES/xmlmesh/"
    back_off: float = 1
    """Seconds before the first retry."""

    @classmethod
    def given(cls, values: Mapping[str, Any]) -> Self:
        """With the default for whatever is empty."""
        return cls(**{name: value for name, value in values.items() if value})


def unreachable(what: str) -> GuidemapError:
    return GuidemapError(
        f"{what} cannot be reached. What was fetched is kept, so try again when online."
    )


class Client:
    def __init__(self, settings: Settings, progress: Progress) -> None:
        self._settings, self._progress, self._next_at = settings, progress, 0.0
        self.activity, self.share = "", 0.0
        self._http = httpx.Client(timeout=httpx.Timeout(30, connect=10))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def _wait(self) -> None:
        self._progress(self.activity, self.share)
        while (left := self._next_at - time.monotonic()) > 0:
            time.sleep(min(left, 0.05))
            self._progress(self.activity, self.share)
        self._next_at = time.monotonic() + (0.11 if self._settings.api_key else 0.35)

    def _send(self, tool: str, parameters: Parameters) -> bytes:
        """No error quotes a reply's body: a 429's holds the key or the caller's address."""
        base, key, email = self._settings[:3]
        given = {"tool": "guidemap", "email": email, "api_key": key, **parameters}
        given, url = (
            {name: value for name, value in given.items() if value},
            f"{base.rstrip('/')}/{tool}",
        )
        failure = unreachable("PubMed")
        for attempt in range(_TRIES):
            self._wait()
            try:
                if len(str(given)) > 1500:  # That includes any request with over 200 ids.
                    reply = self._http.post(url, data=given)
                else:
                    reply = self._http.get(url, params=given)
            except (
                httpx.ConnectError,
                httpx.ConnectTimeout,
                httpx.UnsupportedProtocol,
                httpx.InvalidURL,
            ):
                break
            except httpx.RequestError:
                failure = unreachable("PubMed")
            else:
                if reply.status_code == 200:
                    return reply.content
                failure = GuidemapError(f"PubMed answered with HTTP {reply.status_code}.")
                if reply.status_code != 429 and reply.status_code < 500:
                    break
            self._next_at += self._settings.back_off * 2**attempt
        raise failure

    def _xml(self, tool: str, parameters: Parameters, root: str) -> Element:
        content = self._send(tool, {"db": "pubmed", **parameters})
        try:
            reply = parse_xml(content)
        except UnreadableError:
            raise GuidemapError("PubMed’s answer was cut short, or was not XML.") from None
        if error := reply.findtext("ERROR"):  # Errors also come as HTTP 200.
            raise GuidemapError(f"PubMed says: {error}")
        if root_name(content[:2000]) != root:
            raise GuidemapError("Something other than PubMed answered, such as a login page.")
        return reply

    def _page(self, term: str, most: int) -> tuple[int, list[str]]:
        reply = self._xml("esearch.fcgi", {"term": term, "retmax": str(most)}, "esearchresult")
        return int(reply.findtext("Count") or 0), [
            each.text or "" for each in reply.iterfind("IdList/Id")
        ]

    def search(self, term: str, most: int | None = None) -> list[str]:
        """PMIDs. Past one search's limit, the range of dates is halved until each part fits."""
        count, found = self._page(term, min(most or MOST_IDS, MOST_IDS))
        wanted = min(count, most or count)
        if len(found) >= wanted:
            return found[:wanted]
        ids: dict[str, None] = {}
        waiting = [(date(1700, 1, 1), date.today() + timedelta(1))]
        while waiting and len(ids) < wanted:
            first, last = waiting.pop()
            part, found = self._page(
                f'({term}) AND ("{first:%Y/%m/%d}"[EDAT] : "{last:%Y/%m/%d}"[EDAT])', MOST_IDS
            )
            if part > len(found) and first < last:
                middle = first + (last - first) // 2
                waiting += [(first, middle), (middle + timedelta(1), last)]
            else:
                ids |= dict.fromkeys(found)
        if len(ids) < wanted:
            raise GuidemapError(
                f"PubMed counted {count:,} records but listed {len(ids):,}. Narrow the search."
            )
        return list(ids)[:wanted]

    def _batches(self, items: Sequence[str], size: int, activity: str) -> Iterator[Sequence[str]]:
        for block in blocks(len(items), size):
            self.activity, self.share = activity, block.start / len(items)
            yield items[block]

    def fetch(self, pmids: Sequence[str]) -> Iterator[tuple[str, Element | None]]:
        """PubMed silently leaves out a PMID that it does not know; here that gives None."""
        for batch in self._batches(pmids, _BATCH, "Fetching records"):
            reply = self._xml(
                "efetch.fcgi", {"id": ",".join(batch), "retmode": "xml"}, "pubmedarticleset"
            )
            records = {record.findtext("*/PMID"): record for record in reply}
            yield from ((pmid, records.get(pmid)) for pmid in batch)

    def references(self, pmids: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
        for batch in self._batches(pmids, 100, "Fetching reference lists"):
            # `id` is repeated: a comma list would pool all their references.
            asked: Parameters = {
                "dbfrom": "pubmed",
                "linkname": "pubmed_pubmed_refs",
                "id": list(batch),
            }
            path = "LinkSetDb[LinkName='pubmed_pubmed_refs']/Link/Id"
            found = {
                links.findtext("IdList/Id"): [each.text or "" for each in links.iterfind(path)]
                for links in self._xml("elink.fcgi", asked, "elinkresult").iterfind("LinkSet")
            }
            yield from ((pmid, found.get(pmid, [])) for pmid in batch)

    def search_dois(self, dois: Sequence[str]) -> Iterator[tuple[Sequence[str], list[str]]]:
        """Some DOIs at a time, with the PMIDs that may be theirs."""
        for batch in self._batches(dois, 50, "Looking up DOIs"):
            yield batch, self._page(" OR ".join(f'"{doi}"[aid]' for doi in batch), _BATCH)[1]

    def match_citations(self, citations: Sequence[str]) -> Iterator[tuple[str, str]]:
        """From "journal|year|volume|page|author" to a PMID, or to nothing."""
        for batch in self._batches(citations, 10, "Looking up citations"):
            lines = "\r".join(f"{citation}|{number}|" for number, citation in enumerate(batch))
            reply = self._send("ecitmatch.cgi", {"db": "pubmed", "retmode": "xml", "bdata": lines})
            rows = [line.split("|") for line in reply.decode(errors="replace").splitlines()]
            answers = {row[-2]: row[-1].strip() for row in rows if len(row) == 7}
            if not answers:
                raise GuidemapError("Something other than PubMed answered, such as a login page.")
            for number, citation in enumerate(batch):
                yield citation, answer if (answer := answers.get(str(number), "")).isdigit() else ""
