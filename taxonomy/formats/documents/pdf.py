"""PDFs that have text."""

import html
import re
import string
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import chain, groupby, takewhile

import pypdfium2

from taxonomy.errors import Problem, UnreadableError
from taxonomy.formats.documents import pdf_layout
from taxonomy.formats.documents.full_text import (
    REFERENCES,
    Block,
    from_blocks,
    kind_of_heading,
    real_title,
)
from taxonomy.formats.documents.imprint import cites_another, own_doi, printed_year
from taxonomy.formats.documents.pdf_layout import BULLETS, CONTENTS_LINE, LEADS_ON, Paragraph, Type
from taxonomy.formats.documents.pdf_lines import HYPHEN, Line, PageText
from taxonomy.formats.documents.pdfium import using_pdfium
from taxonomy.formats.parsing.citations import continues_doi, year_of
from taxonomy.formats.parsing.sources import Source
from taxonomy.guidelines import BULLET, Record, Text
from taxonomy.text.outline import RECOMMENDATIONS

_CITATION = re.compile(r"\b(?:19|20)\d\d[a-z]?\b|et al|doi|http", re.IGNORECASE)
_AFTER_REFERENCES = re.compile(r"appendi|annex|supplement|glossary|e?table|e?figure|box", re.I)
# Raised numbers after a full stop would hide that the sentence ends there.
_CITES_AFTER_STOP = re.compile(
    r"( \(?[A-Za-z-]{4,30}\)?)\.(\d{1,3}(?:[,–-] ?\d{1,3}){0,20})(?= [A-Z][a-z ]|$)"
)
_WORD = re.compile(r"[^\W\d_]+")
_NO_TITLE = re.compile(
    r"(?:(?:the|official|original|special|research|review|clinical|practice|national|article"
    r"|guidelines?|guidance|statement|position|consensus|paper|draft|final|open|access|full|version"
    r"|contents|table|of|and|accepted|author|manuscript|recommendations|reports?|hhs|nih|public)"
    r"\b\W*)+"
    r"|(?:\w+ ){0,3}(?:journal|annals|archives) of [\w &]{1,40}"
    r"|morbidity and mortality weekly report",
    re.IGNORECASE,
)
_FRONT_PAGES, _MOST_SECTIONS, _LONGEST_NOTICE = 3, 25, 5000
_LEAST_TEXT, _LONGEST_STAMP = 20, 500
"""Characters on a page: of its own text, and of what a scanner or a library prints over a scan."""
_OCR = "run text recognition (OCR) on it"


class _Spelling:
    """How the document spells a word elsewhere tells whether a break in it is the word's own."""

    def __init__(self, pages: Sequence[list[Line]]) -> None:
        text = " ".join(line.text for page in pages for line in page).replace(f"{HYPHEN} ", HYPHEN)
        self._words = {word.strip(string.punctuation) for word in set(text.lower().split())}

    def _hyphen(self, before: str, after: str) -> str:
        if not (_WORD.match(before[-1:]) and _WORD.match(after)):
            return "-"
        if before[-1].isupper() != after[0].isupper() and not before[-2:].istitle():
            return "-"
        start, end = _WORD.findall(before[-40:])[-1].lower(), _WORD.findall(after[:40])[0].lower()
        if end in ("and", "or", "und") and start + end not in self._words:
            return "- "
        if start + end in self._words:
            return ""
        are_words = min(len(start), len(end)) > 2 and {start, end} <= self._words
        return "-" if are_words or f"{start}-{end}" in self._words else ""

    def joined(self, lines: Paragraph) -> str:
        parts = [lines[0].text]
        for line in lines[1:]:
            before, tail = parts[-1], "".join(parts[-4:])[-150:].rpartition(" ")[2]
            if "10" in tail and continues_doi(tail.replace(HYPHEN, "-"), line.text):
                parts[-1] = before.replace(HYPHEN, "-")
            elif before[-1] == HYPHEN:
                parts[-1] = before[:-1] + self._hyphen(before[:-1], line.text)
            elif not (before[-1] in "-–/" and before[-2:-1].isalnum()):
                parts.append(" ")
            parts.append(line.text)
        return "".join(parts).replace(HYPHEN, "-")

    def closed_up(self, title: str) -> str:
        """PDFium finds spaces within words whose letters are set wide, as a title's often are."""
        words: list[str] = []
        for word in title.split():
            is_part = words and len(words[-1]) < 3 and words[-1].isupper() and word.isupper()
            if word in ",:" or (is_part and (words[-1] + word).lower() in self._words):
                word = "".join(words[-1:]) + word
                words[-1:] = []
            words.append(word)
        return " ".join(words)


def _length(page: list[Line]) -> int:
    return sum(len(line.text) for line in page)


def _is_picture(page: pypdfium2.PdfPage) -> bool:
    """Whether images cover most of it. Some scanners cut a page into strips."""
    images = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    boxes = (image.get_bounds() for image in images)
    area: float = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(2 * area > page.get_width() * page.get_height())


def _read_pages(data: bytes) -> tuple[dict[str, str], list[list[Line]], list[int]]:
    """Its properties, its pages, and the numbers of those that may be scans.

    The lock is taken for a page at a time, so that the reader can draw in between.
    """
    with using_pdfium():
        document = pypdfium2.PdfDocument(data)
    try:
        with using_pdfium():
            details, count = document.get_metadata_dict(), len(document)
        pages, pictures = [], []
        for number in range(count):
            with using_pdfium(), closing(document[number]) as page:
                pages.append(PageText(page).lines(number))
                if _length(pages[-1]) < _LONGEST_STAMP and _is_picture(page):
                    pictures.append(number)
        return details, pages, pictures
    finally:
        with using_pdfium():
            document.close()


def _largest(page: list[Line], usual: Type, spelling: _Spelling) -> tuple[str, bool]:
    """The words in the largest type that can be a title, and whether that type stands out."""
    groups: list[Paragraph] = []
    for line in (line for line in page if _WORD.search(line.text)):
        last = groups[-1][-1] if groups else None
        is_below = last and 0 < line.y - last.y < 3 * line.size and line.left < last.right + 50
        leeway = 0.35 if last and (last.text + line.text).isupper() else 0.06  # For small capitals.
        if last and is_below and abs(line.size - last.size) < leeway * line.size:
            groups[-1].append(line)
        else:
            groups.append([line])
    groups.sort(key=lambda lines: lines[0].y)
    texts = [spelling.joined(lines) for lines in groups]
    fewest = 1 if sum(map(len, texts)) < 600 else 3  # A cover has no journal's name on it.
    able = [
        place
        for place, text in enumerate(texts)
        if len(_WORD.findall(text)) >= fewest and not _NO_TITLE.fullmatch(text)
    ]
    if not able:
        return "", False
    best = max(able, key=lambda place: groups[place][0].size)
    size, title = groups[best][0].size, texts[best]
    if len(title) > 300 or size <= usual.size * (len(groups[best]) > 1 and len(groups) < 2):
        return groups[best][0].text, False  # The text is all of one size.
    if best and LEADS_ON.search(texts[best - 1]) and len(texts[best - 1]) < 100:
        title = f"{texts[best - 1]} {title}"
    for text in texts[best + 1 : best + 2]:
        goes_on = (
            title[-1] == ":" or LEADS_ON.search(title) or re.match("(?i)(?:for|in|of|on) ", text)
        )
        if goes_on and len(text) < 200 and groups[best + 1][0].size > usual.size:
            title = f"{title} {text}"
    return spelling.closed_up(title.rstrip("*†‡ ")), size > 1.15 * usual.size


def _title(named: str, front: list[list[Line]], usual: Type, spelling: _Spelling) -> str:
    """The file's properties often name its template or an earlier draft, or are cut short."""
    printed, stands_out = _largest(front[0], usual, spelling)
    if not named:
        return printed or next(filter(None, (_largest(p, usual, spelling)[0] for p in front)), "")
    ours, theirs = _WORD.findall(named.lower()), _WORD.findall(printed.lower())
    if not (stands_out and ours):
        return named
    if theirs[: len(ours)] == ours:
        return " ".join([named, *printed.split()[len(named.split()) :]])
    shown = {word for page in front for line in page for word in _WORD.findall(line.text.lower())}
    is_shown = sum(word in shown for word in ours) > 0.75 * len(ours)
    return named if len(theirs) < 3 or (is_shown and not set(ours) < set(theirs)) else printed


def _cites(texts: Sequence[str]) -> bool:
    return 3 * sum(_CITATION.search(text) is not None for text in texts) >= max(1, len(texts))


def _blocks(texts: list[str], kinds: dict[int, Type]) -> Iterator[Block]:
    """Lesser headings stay within their section. Nothing marks where a list of references ends."""
    major, part, length = pdf_layout.foremost(kinds.values(), _MOST_SECTIONS), "body", 0
    for place, text in enumerate(texts):
        if not text or CONTENTS_LINE.search(text[-16:]):
            continue
        is_heading, kind = place in kinds, kind_of_heading(text) if len(text) < 60 else "body"
        if kind == "references":
            is_heading = _cites(texts[place + 1 : place + 4]) and _cites(
                texts[place + 1 : place + 9]
            )
        elif part == "references" and not _AFTER_REFERENCES.match(text):
            is_heading = is_heading and not _cites(texts[place + 1 : place + 4])
        elif kind != "body" and len(text.split()) < 3 and text[-1] != ".":
            is_heading = (
                is_heading or text.isupper() or len("".join(texts[place + 1 : place + 2])) > 150
            )
        is_known = kind != "body" or RECOMMENDATIONS.fullmatch(text)
        if is_heading and (is_known or part not in ("body", "summary") or kinds[place] in major):
            part, length = kind, 0
            yield Block(text, is_heading=True)
            continue
        if (part == "boilerplate" and length > _LONGEST_NOTICE) or (
            part == "references"
            and not _cites([text])
            and (_AFTER_REFERENCES.match(text) or len(texts) - place > 8)
            and not _cites(texts[place : place + 12])
        ):
            part = "body"
            yield Block("Further text", is_heading=True)
        length += len(text)
        if part != "references":
            text = _CITES_AFTER_STOP.sub(r"\1 [\2].", text)
        if is_heading:
            yield Block(text, f"<h3>{html.escape(text)}</h3>")
        elif text[0] in BULLETS:
            if item := text[1:].strip():
                yield Block(BULLET + item, f"<ul><li>{html.escape(item)}</li></ul>")
        else:
            yield Block(text)


def _notes(lines: Paragraph, spelling: _Spelling) -> Iterator[str]:
    """A journal's imprint may follow the abstract with no gap, though on a line of its own."""
    whole = spelling.joined(lines)
    if len(lines) > 1 and pdf_layout.is_ended(lines[-2]) and not cites_another(whole):
        yield lines[-1].text
    yield whole


def _check_has_words(pages: list[list[Line]]) -> None:
    text = "".join(line.text for page in pages for line in page)
    if len(text) < _LEAST_TEXT * len(pages) or not text:
        raise UnreadableError(f"is a scan with no text; {_OCR} first")
    sample = text[:: len(text) // 2000 + 1].replace(" ", "")
    if sum(map(str.isalnum, sample)) < 0.4 * len(sample):
        raise UnreadableError(f"has fonts whose letters cannot be read; {_OCR} first")


def _page_ranges(numbers: list[int]) -> str:
    """As in “pages 2–4, 7”, from numbers that start at 0."""
    runs = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    pages = ([str(number + 1) for _, number in run] for _, run in runs)
    listed = ", ".join("–".join(run[:1] + run[1:][-1:]) for run in pages)
    return f"pages {listed}" if len(numbers) > 1 else f"page {listed}"


def read_pdf(data: bytes, source: Source) -> Iterator[Record | Problem]:
    details, printed, pictures = _read_pages(data)
    usual = pdf_layout.usual_type(chain(*printed))
    pages = pdf_layout.without_running_lines(printed, usual)
    _check_has_words(pages)
    spelling, found = _Spelling(pages), pdf_layout.paragraphs(pages, usual)
    texts = [spelling.closed_up(t) if t.isupper() else t for t in map(spelling.joined, found)]

    front = [number for number, page in enumerate(pages) if page][:_FRONT_PAGES]
    title = _title(real_title(details["Title"]), [pages[n] for n in front], usual, spelling)
    kinds = pdf_layout.headings(found, usual)
    for place, lines in enumerate(found):
        is_large = lines[0].page == front[0] and lines[0].size > usual.size
        if (is_large or texts[place] == title) and texts[place].rstrip("*†‡") in title:
            texts[place] = ""
    blocks = _blocks(texts, kinds)
    record = from_blocks(title, blocks, source, are_headings_marked=True)

    opening = list(takewhile(lambda lines: not REFERENCES.fullmatch(lines[0].text), found))
    opening = [lines for lines in opening if lines[0].page <= front[-1]]
    heads = [line.text for n in front for line in sorted({*printed[n]} - {*pages[n]})]
    notes = [t for lines in opening if lines[0].page == front[0] for t in _notes(lines, spelling)]
    doi = own_doi(heads, notes, [details["Subject"], details["Title"]])
    year = printed_year(title, notes + heads, [line.text for line in chain(*opening)] + heads)
    year = year or year_of(details["CreationDate"][2:6])
    # As a summary, the opening of a long report would outweigh all its recommendations.
    text = Text(record.text.title, body=record.text.without_title())
    yield replace(record, text=text, doi=doi, year=year)
    if scans := [number for number in pictures if _length(pages[number]) < _LEAST_TEXT]:
        yield source.problem(
            _page_ranges(scans),
            f"is a scan or a picture there, with no text. The rest is imported; for all of the "
            f"file, {_OCR}",
        )
