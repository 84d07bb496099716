"""JATS, the full-text XML of PubMed Central and many publishers."""

import html
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from lxml import etree

from taxonomy.formats.documents.full_text import Block, from_blocks, html_blocks
from taxonomy.formats.parsing.citations import doi_of, pmid_if_any, year_of
from taxonomy.formats.parsing.sources import Source
from taxonomy.formats.parsing.xml_document import Element, text_in
from taxonomy.guidelines import Record

_AS_HTML = {
    "sec": "div", "title": "h2", "list": "ul", "list-item": "li", "italic": "i", "bold": "b",
    "table-wrap": "div", "fig": "div", "boxed-text": "div", "caption": "div", "label": "p",
    "break": "br", "def-item": "div", "term": "p", "disp-formula": "div", "disp-quote": "div",
    "app": "div", "fn": "div", "attrib": "p",
}  # fmt: skip
_AFTER_BODY = {"floats-group": "Tables and figures", "back/app-group": "Appendices"}


def _spell_out_entities(root: Element) -> None:
    """JATS's DTD, which is never read, names characters as HTML does."""
    for entity in list(root.iter(etree.Entity)):
        if (parent := entity.getparent()) is not None:
            letter = etree.Element("entity")
            letter.text, letter.tail = html.unescape(entity.text or ""), entity.tail
            parent.replace(entity, letter)
    etree.strip_tags(root, "entity")


def _blocks(part: Element | None) -> Iterator[Block]:
    if part is None:
        return iter(())
    for title in part.iterfind(".//caption/title"):
        title.tag = "p"
    for formula in part.iterfind(".//alternatives/{*}math/../tex-math"):
        formula.text = ""
    for citation in part.iterfind(".//xref[@ref-type='bibr']"):
        if not len(citation) and citation.getparent().tag != "sup":  # type: ignore[union-attr]
            citation.tag = "sup" if (citation.text or "")[:1].isdigit() else citation.tag
    for element in list(part.iterdescendants(*_AS_HTML)):
        element.tag = _AS_HTML[str(element.tag)]
    part.tag = "div"
    return html_blocks(etree.tostring(part, method="html", encoding="unicode", with_tail=False))


def _reference(element: Element) -> str:
    pmid, doi = (element.findtext(f".//pub-id[@pub-id-type='{k}']", "") for k in ("pmid", "doi"))
    return pmid_if_any(pmid) or doi_of(doi) or doi_of(text_in(element))


def read_jats(root: Element, source: Source) -> Iterator[Record]:
    _spell_out_entities(root)
    for article in root.iter("article"):

        def identifier(kind: str, article: Element = article) -> str:
            return article.findtext(f"front/article-meta/article-id[@pub-id-type='{kind}']", "")

        title = text_in(article.find("front/article-meta/title-group/article-title"))
        abstracts = article.findall("front/article-meta/abstract")
        abstracts.sort(key=lambda abstract: "abstract-type" in abstract.attrib)
        summary = (b._replace(is_heading=False) for each in abstracts for b in _blocks(each))
        blocks = chain(
            [Block("Abstract", is_heading=True)] if abstracts else [],
            summary,
            _blocks(article.find("body")),
            *(
                [Block(heading, is_heading=True), *_blocks(part)]
                for path, heading in _AFTER_BODY.items()
                for part in article.findall(path)
            ),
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
