"""XML parsed so that no entity or DTD is ever fetched or expanded."""

import re

from lxml import etree

from taxonomy.errors import UnreadableError

Element = etree._Element


def parse_xml(data: bytes) -> Element:
    parser = etree.XMLParser(
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        root = etree.fromstring(data.lstrip(b" \t\r\n"), parser)
    except etree.XMLSyntaxError as error:
        line, column = error.position
        line += data[: len(data) - len(data.lstrip(b" \t\r\n"))].count(b"\n")
        cause = re.sub(r",? line \d+, column \d+$", "", error.msg).strip()
        raise UnreadableError(
            f"is not well-formed XML, or is cut short: {cause}", f"line {line}, column {column}"
        ) from error
    # libxml2 would expand these when an attribute is read, whatever the parser was told.
    declarations = root.getroottree().docinfo.internalDTD
    if declarations is not None and (entities := declarations.entities()):
        raise UnreadableError(
            f"declares the entity “{entities[0].name}”; entities are never expanded, "
            "so write its text out",
            "DOCTYPE",
        )
    return root


def tag_of(element: Element) -> str:
    """The element's name in lower case, without its namespace."""
    return element.tag.rpartition("}")[2].lower() if isinstance(element.tag, str) else ""


def line_of(element: Element) -> str:
    return f"line {element.sourceline}"
