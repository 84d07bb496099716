"""Guidelines' HTML, reduced to text or to bare structure."""

import html
import re
import unicodedata

from lxml import etree

from taxonomy.guidelines import BULLET
from taxonomy.text.typography import LEVEL, SCRIPTS, STRUCK, in_font, levelled

_BLOCKS = "p|li|div|tr|td|th|br|h[1-6]|ul|ol|dt|dd|blockquote|table|caption|hr"
_BLOCK_START = re.compile(f"<(?=/?(?:{_BLOCKS})[ />])", re.IGNORECASE)
_INLINE_TAG = re.compile(r"</?(?:i|b|u|em|strong|su[bp])>", re.IGNORECASE)
_STRUCTURE = frozenset(_BLOCKS.split("|")) | {
    *("h1", "h2", "h3", "h4", "h5", "h6", "dl", "thead", "tbody", "tfoot"),
    *("b", "strong", "i", "em", "u", "sub", "sup"),
}
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_TOP_LEVEL = ("p", "ul", "ol", "table", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6")
_CLOSED = tuple(f"</{tag}>" for tag in _TOP_LEVEL)
_UNSEEN = ("script", "style", "head", "object", "iframe", "svg", "template", *STRUCK)
_SCRIPT_TAG = re.compile(r"<(/?)(su[bp])>", re.IGNORECASE)
_DIVISIONS = (
    "div", "section", "article", "header", "figure", "figcaption", "details", "summary", "address",
    "center", "pre", "fieldset", "legend",
)  # fmt: skip
_STYLED = ("line-through", "display", "hidden", "symbol", "wingdings", "vertical-align")
_SIGN_FONT = re.compile(r"(?:^|font-family:)[\"']?(symbol|wingdings)[\"']?(?:$|[;,])")
# For each MathML layout, what the children after its first become.
_MATH_SCRIPTS = {"msup": ("sup",), "msub": ("sub",), "msubsup": ("sub", "sup"), "mroot": ("sup",)}
_BREAK = "\ue000"  # A private-use character that stands for the edge of a block.


def printable(text: str) -> str:
    """Without the control characters that XML and spreadsheets cannot hold."""
    return text if text.isprintable() else _CONTROL.sub(" ", text)


def one_line(text: str) -> str:
    line = " ".join(unicodedata.normalize("NFC", text).split())
    return line if line.isprintable() else " ".join(printable(line).split())


def without_inline_tags(text: str) -> str:
    """PubMed's titles and abstracts keep tags such as <sup>, among bare < and > signs."""
    marked = _SCRIPT_TAG.sub(lambda tag: LEVEL if tag[1] else SCRIPTS[tag[2].lower()], text)
    return levelled(_INLINE_TAG.sub("", marked))


def _enclose(element: etree._Element, before: str, after: str) -> None:
    element.text = before + printable(element.text or "")
    element.tail = after + printable(element.tail or "")


def _apply_styles(root: etree._Element) -> None:
    """Those that change what is read. A hidden block stays: it is usually a panel that opens."""
    for element in root.iterdescendants():
        style = "".join(element.get("style", "").lower().split())
        is_hidden = "display:none" in style or "hidden" in element.attrib
        if "line-through" in style or (is_hidden and element.tag == "span"):
            element.tag = "del"
        elif element.tag == "span" and (script := re.search("vertical-align:(su[bp])", style)):
            element.tag = script[1]
        if font := _SIGN_FONT.search(element.get("face", "").lower() or style):
            for part in element.iter():
                if part.get("style") and part is not element:
                    break  # Word pads a bullet with spaces in another font.
                part.text = part.text and in_font(printable(part.text), font[1])


def _flatten_math(root: etree._Element) -> None:
    for element in root.iterdescendants():
        name = str(element.tag).rpartition(":")[2]
        if name in ("annotation", "annotation-xml", "mphantom"):
            element.tag = "del"
        for child, script in zip(element[1:], _MATH_SCRIPTS.get(name, ()), strict=False):
            etree.SubElement(element, script).append(child)
        if name == "mfrac" and len(element) == 2:
            for child, before, after in zip(element, " /", ("", " "), strict=True):
                is_group = len(child) > 1
                _enclose(child, before + "(" * is_group, ")" * is_group + after)
        elif name in ("msqrt", "mroot"):
            _enclose(element, "√(", ")")
        elif name == "mfenced":
            _enclose(element, element.get("open", "("), element.get("close", ")"))
        elif name == "mtd":
            _enclose(element, " ", " ")


def _parsed(markup: str) -> etree._Element:
    parser = etree.HTMLParser(remove_comments=True, remove_pis=True, encoding="utf-8")
    root = etree.fromstring(f"<html><body>{markup}".encode(), parser)
    lowered = markup.lower()
    if any(word in lowered for word in _STYLED):
        _apply_styles(root)
    if "math" in lowered:
        _flatten_math(root)
    etree.strip_elements(root, *_UNSEEN, with_tail=False)
    return root


def plain_text(markup: str) -> str:
    """One line for each paragraph, list item or cell."""
    if "<" not in markup:
        return one_line(html.unescape(markup))
    root = _parsed(_BLOCK_START.sub(_BREAK + "<", markup))
    for item in root.iter("li"):
        _enclose(item, BULLET, "")
    for script in root.iter(*SCRIPTS):
        _enclose(script, SCRIPTS[str(script.tag)], LEVEL)
    text = levelled(etree.tostring(root, method="text", encoding="unicode"))
    return "\n".join(filter(None, map(str.strip, " ".join(text.split()).split(_BREAK))))


def from_plain_text(text: str) -> str:
    return "".join(f"<p>{html.escape(line)}</p>" for line in text.splitlines() if line.strip())


def safe_blocks(markup: str) -> list[str]:
    """The top-level blocks, with no link, image or style left: they can load nothing."""
    root = _parsed(markup)
    for element in root.iterdescendants():
        if element.tag == "img":
            element.text = f"[{alt}]" if (alt := element.get("alt")) else ""
        if element.tag == "div" and element.text and element.text.strip():
            element.tag = "p"
        elif element.tag in _DIVISIONS:  # Or the end of one would run into the next.
            _enclose(element, " ", " ")
        if element.tag not in _STRUCTURE or element.tag == "div":
            element.tag = "dropped"
        kept = {
            name: value
            for name, value in element.items()
            if name in ("colspan", "rowspan", "start") and re.fullmatch("[0-9]{1,2}", value)
        }
        element.attrib.clear()
        element.attrib.update(kept)
    etree.strip_tags(root, "dropped")
    blocks = [f"<p>{html.escape(root.text)}"] if root.text and root.text.strip() else []
    for child in root:
        if child.tag in _TOP_LEVEL:
            blocks.append(etree.tostring(child, method="html", encoding="unicode", with_tail=False))
            if child.tail and child.tail.strip():
                blocks.append(f"<p>{html.escape(child.tail)}")
        elif blocks and not blocks[-1].endswith(_CLOSED):
            blocks[-1] += etree.tostring(child, method="html", encoding="unicode")
        else:
            blocks.append("<p>" + etree.tostring(child, method="html", encoding="unicode"))
    return [block.rstrip() for block in blocks]
