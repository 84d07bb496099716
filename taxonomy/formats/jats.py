"""JATS, the full-text XML of PubMed Central and many publishers."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from lxml import etree

from taxonomy.formats.citations import doi_of, pmid_if_any, year_of
from taxonomy.formats.full_text import Block, from_blocks, html_blocks
from taxonomy.formats.sources import Source
from taxonomy.formats.xml_document import Element, text_in
from taxonomy.guidelines import Record

_AS_HTML = {
    "sec": "div", "title": "h2", "list": "ul", "list-item": "li", "italic": "i", "bold": "b",
    "table-wrap": "div", "fig": "div", "boxed-text": "div", "caption": "div", "label": "p",
}  # fmt: skip


def _blocks(part: Element | None) -> Iterator[Block]:
    if part is None:
        return iter(())
    for title in part.iterfind(".//caption/title"):
        title.tag = "p"
    for element in list(part.iterdescendants(*_AS_HTML)):
        element.tag = _AS_HTML[str(element.tag)]
    part.tag = "div"
    return html_blocks(etree.tostring(part, method="html", encoding="unicode", with_tail=False))


def _reference(element: Element) -> str:
    pmid, doi = (element.findtext(f".//pub-id[@pub-id-type='{k}']", "") for k in ("pmid", "doi"))
    return pmid_if_any(pmid) or doi_of(doi) or doi_of(text_in(element))


def read_jats(root: Element, source: Source) -> Iterator[Record]:
    for article in root.iter("article"):

        def identifier(kind: str, article: Element = article) -> str:
            return article.findtext(f"front/article-meta/article-id[@pub-id-type='{kind}']", "")

        title = text_in(article.find("front/article-meta/title-group/article-title"))
        abstract = article.find("front/article-meta/abstract")
        summary = (block._replace(is_heading=False) for block in _blocks(abstract))
        blocks = chain(
            [Block("Abstract", is_heading=True)] if abstract is not None else [],
            summary,
            _blocks(article.find("body")),
        )
        pmid = pmid_if_any(identifier("pmid"))
        yield replace(
            from_blocks(title, blocks, source),
            id=pmid,
            id_is_global=bool(pmid),
            pmid=pmid,
            doi=doi_of(identifier("doi")),
            year=year_of(article.findtext("front/article-meta/pub-date/year", "")),
            developer=text_in(article.find("front/article-meta/contrib-group//collab")),
            references=tuple(dict.fromkeys(filter(None, map(_reference, article.iter("ref"))))),
        )
