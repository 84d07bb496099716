"""A Word document's text as Word shows it, with tracked changes accepted (ECMA-376, part 1)."""

import html
import re
from collections.abc import Callable, Iterable, Iterator

from taxonomy.formats.documents.full_text import Block
from taxonomy.formats.documents.word_styles import Look, Styles, attribute, is_on
from taxonomy.formats.parsing.xml_document import Element, tag_of
from taxonomy.text.markup import one_line, plain_text
from taxonomy.text.typography import in_font

_UNSEEN = ("del", "movefrom", "rt")  # The last is a phonetic guide.
_WORDED = ("{*}t", "{*}relIds")  # Text, and SmartArt.
_CHARACTERS = {"nobreakhyphen": "-", "tab": " ", "ptab": " ", "br": " ", "cr": " "}
_SCRIPTS = {"superscript": "sup", "subscript": "sub"}
_EQUATION_PARTS = {
    "sup": "<sup>{}</sup>", "sub": "<sub>{}</sub>", "deg": "<sup>{}</sup>", "lim": "<sub>{}</sub>",
    "fname": "{} ", "mr": "{}; ",
}  # fmt: skip
_TAB_TWIPS = 720
_PRIVATE = re.compile("[\uf020-\uf0ff]")


def _shown(parent: Element) -> Iterator[Element]:
    """Its children, without properties, deletions, prompts and second renderings."""
    children = list(parent)
    if tag_of(parent) == "alternatecontent":
        children = [each for each in children if any(map(tag_of, each.iter(*_WORDED)))][:1]
    for child in children:
        name = tag_of(child)
        if name in _UNSEEN or name.endswith("pr"):
            continue
        if name != "sdt" or child.find("{*}sdtPr/{*}showingPlcHdr") is None:
            yield child


def _within(parent: Element, *names: str) -> Iterator[Element]:
    """The nearest with these names, through content controls and other wrappers."""
    for child in _shown(parent):
        if tag_of(child) in names:
            yield child
        else:
            yield from _within(child, *names)


def _number(value: str | None) -> int:
    return int(value) if value and re.fullmatch("[0-9]{1,4}", value) else 0


def _grouped(term: str) -> str:
    return term if re.fullmatch(r"[\w.]*", term) else f"({term})"


def _form_value(field: Element) -> str:
    """A tick box or drop-down list keeps its value among its settings, not as a result."""
    if (box := field.find("{*}ffData/{*}checkBox")) is not None:
        state = {tag_of(child): attribute(child, default="1") for child in box}
        return "☒" if is_on(state, "checked" if "checked" in state else "default") else "☐"
    if (choices := field.find("{*}ffData/{*}ddList")) is not None:
        place = attribute(choices.find("{*}result")) or attribute(choices.find("{*}default"))
        entries = choices.findall("{*}listEntry")[int(place or 0) :]
        return html.escape(attribute(next(iter(entries), None)))
    return ""


def _smart_art(model: Element) -> Iterator[Block]:
    """Its boxes as a list, in the order of Word's text pane: each before those below it."""
    points = {point.get("modelId"): point for point in model.iterfind("{*}ptLst/{*}pt")}
    links = [each for each in model.iterfind("{*}cxnLst/*") if each.get("type", "parOf") == "parOf"]
    below: dict[str | None, list[str | None]] = {}
    for link in sorted(links, key=lambda each: -int(each.get("srcOrd", 0))):
        keys = map(link.get, ("sibTransId", "destId", "parTransId"))  # Arrows may have words too.
        below.setdefault(link.get("srcId"), []).extend(keys)
    waiting = [key for key, point in points.items() if point.get("type") == "doc"]
    while waiting:
        if (point := points.pop(key := waiting.pop(), None)) is not None:
            waiting += below.get(key, [])
            parts = point.iter("{*}p", "{*}br", "{*}t")
            if text := one_line("".join(e.text or "" if tag_of(e) == "t" else " " for e in parts)):
                yield _list_item(html.escape(text))


def _list_item(markup: str) -> Block:
    return Block(plain_text(item := f"<ul><li>{markup}</li></ul>"), item)


class WordText:
    def __init__(
        self,
        styles: Styles,
        note_parts: Iterable[Element],
        part_at: Callable[[str], Element | None],
    ) -> None:
        """`part_at` gives the part that the document refers to by an id."""
        self.title = ""
        self.outline: list[str] = []
        """Its paragraphs but the title, each set in or marked as in Markdown."""
        self._styles, self._part_at = styles, part_at
        self._notes = {(tag_of(n), attribute(n, "id")): n for part in note_parts for n in part}
        self._note_count = 0
        self._endnotes: list[Block] = []
        self._in_code: list[bool] = []
        """For each field that is open, whether its result has yet to start."""

    def read(self, body: Element) -> list[Block]:
        blocks = self._blocks(body)
        if self._endnotes and not (blocks and blocks[-1].is_heading):
            blocks.append(Block("Notes", is_heading=True))
        return blocks + self._endnotes

    def _blocks(self, parent: Element, start: str = "") -> list[Block]:
        """Text boxes, SmartArt and footnotes follow the paragraph that they belong to."""
        blocks: list[Block] = []
        asides: list[Block] = []
        parts, markup = list(_within(parent, "p", "tbl")), start
        for part, following in zip(parts, [*map(tag_of, parts), ""][1:], strict=True):
            if tag_of(part) == "tbl":
                blocks += self._table(part)
                continue
            look = self._styles.of_paragraph(part)
            markup += self._inline(part, look, asides)
            end = self._styles.of_run(part.find("{*}pPr/{*}rPr"), {})
            if following != "p" or not is_on(end, "del", "movefrom"):
                blocks += [*self._paragraph(markup, look), *asides]
                markup, asides = "", []
        return blocks

    def _paragraph(self, markup: str, look: Look) -> Iterator[Block]:
        tabs = len(markup) - len(markup.lstrip(" "))
        markup, kind = one_line(re.sub(r"</(su[bp])><\1>", "", markup)), look.get("kind")
        if not (text := plain_text(markup)):
            return
        if kind in ("title", "heading") or look.get("outlinelvl", "9") != "9":
            start = "#" * (1 + _number(look.get("outlinelvl") or look.get("level"))) + " "
            yield Block(text, f"<p>{markup}</p>", is_heading=True)
        elif is_on(look, "numid") or (kind == "list" and "numid" not in look):
            start = "\t" * (1 + _number(look.get("level")))
            yield _list_item(markup)
        else:
            start = "\t" * tabs + " " * (4 * _number(look.get("indent")) // _TAB_TWIPS)
            yield Block(text, f"<p>{markup}</p>")
        if kind == "title":
            self.title = self.title or text
        else:
            self.outline.append(start + text)

    def _table(self, table: Element) -> Iterator[Block]:
        rows, lines = [], []
        for row in _within(table, "tr"):
            if row.find("{*}trPr/{*}del") is not None:
                continue
            before = attribute(row.find("{*}trPr/{*}gridBefore"), default="0")
            cells = [f'<td colspan="{int(before)}"></td>'] * (before != "0")
            for cell in _within(row, "tc"):
                if cell.find("{*}tcPr/{*}cellDel") is None:
                    blocks = self._blocks(cell)
                    lines += [block.text for block in blocks]
                    markup = "".join(block.html for block in blocks)
                    if len(blocks) == 1:
                        markup = markup.removeprefix("<p>").removesuffix("</p>")
                    span = attribute(cell.find("{*}tcPr/{*}gridSpan"))
                    opening = f'<td colspan="{int(span)}">' if span else "<td>"
                    cells.append(f"{opening}{markup}</td>")
            rows.append(f"<tr>{''.join(cells)}</tr>")
        if lines:
            yield Block("\n".join(lines), f"<table>{''.join(rows)}</table>")

    def _inline(self, element: Element, look: Look, asides: list[Block]) -> str:
        name = tag_of(element)
        if name == "fldchar":
            return self._field(element)
        if name == "r":
            properties = element.findall("{*}rPr")  # In an equation, Word's own come last.
            look = self._styles.of_run(properties[-1] if properties else None, look)
        if not (any(self._in_code) or is_on(look, "vanish", "strike", "dstrike")):
            if name == "txbxcontent":
                asides += self._blocks(element)
            elif name == "relids":
                key = next((value for key, value in element.items() if key.endswith("}dm")), "")
                if (model := self._part_at(key)) is not None:
                    asides += _smart_art(model)
            elif name in ("footnotereference", "endnotereference"):
                return self._note(name.removesuffix("reference"), attribute(element, "id"), asides)
            elif text := html.escape(_characters(element, name, look)):
                script = _SCRIPTS.get(look.get("vertalign", ""))
                return f"<{script}>{text}</{script}>" if script else text
        if name == "txbxcontent":
            return ""
        parts = [self._inline(child, look, asides) for child in _shown(element)]
        if any(parts) and "math}" in str(element.tag):
            return _equation(element, name, parts)
        return "".join(parts)

    def _field(self, mark: Element) -> str:
        kind = attribute(mark, "fldCharType")
        if kind == "begin":
            self._in_code.append(True)
            return _form_value(mark)
        self._in_code[-1:] = [False] if kind == "separate" and self._in_code else []
        return ""

    def _note(self, kind: str, key: str, asides: list[Block]) -> str:
        if (note := self._notes.pop((kind, key), None)) is None:
            return ""
        self._note_count += 1
        mark = f"[{self._note_count}]"
        (asides if kind == "footnote" else self._endnotes).extend(self._blocks(note, f"{mark} "))
        return mark


def _characters(element: Element, name: str, look: Look) -> str:
    if name == "t":
        text = in_font((element.text or "").replace("\xad", ""), look.get("font", ""))
        # Word draws these from Symbol when the run's own font has none.
        return _PRIVATE.sub(lambda found: in_font(found[0], "Symbol"), text).replace("\u2011", "-")
    if name == "sym":
        sign = in_font(chr(int(attribute(element, "char"), 16)), attribute(element, "font"))
        return _PRIVATE.sub("\ufffd", sign)
    return _CHARACTERS.get(name, "")


def _equation(element: Element, name: str, parts: list[str]) -> str:
    """On one line, as in (a+b)/2."""

    def sign(setting: str, default: str) -> str:
        return html.escape(attribute(element.find(f"{{*}}{name}Pr/{{*}}{setting}"), "val", default))

    if name == "f":
        fraction = "/".join(map(_grouped, parts))
        return f" {fraction} "
    if name == "d":
        return sign("begChr", "(") + sign("sepChr", "|").join(parts) + sign("endChr", ")")
    if name == "rad":
        return f"{''.join(parts[:-1])}√{_grouped(parts[-1])}"
    if name == "nary":
        return f"{sign('chr', '∫')}{''.join(parts[:-1])} {parts[-1]}"
    gap = " " if name in ("mr", "eqarr", "omathpara") else ""
    return _EQUATION_PARTS.get(name, "{}").format(gap.join(parts))
