"""How a Word paragraph or run looks, from its own properties and its styles."""

import re

from taxonomy.formats.parsing.xml_document import Element, tag_of

Look = dict[str, str]
"""Each property's value, by its name in lower case."""


def attribute(element: Element | None, name: str = "val", default: str = "") -> str:
    """In the element's own namespace, which differs between Strict and Transitional XML."""
    if element is None:
        return default
    return element.get(str(element.tag).rpartition("}")[0] + "}" + name, default)


def is_on(look: Look, *names: str) -> bool:
    return any(look.get(name, "0") not in ("0", "false", "off") for name in names)


def _own(properties: Element | None) -> Look:
    look = {}
    for child in () if properties is None else properties:
        name = tag_of(child)
        if name == "rfonts":
            if font := attribute(child, "ascii") or attribute(child, "hAnsi"):
                look["font"] = font
            elif attribute(child, "asciiTheme"):
                look["font"] = ""
        elif name == "numpr":
            if (number := child.find("{*}numId")) is not None:
                look["numid"] = attribute(number)
            if (level := child.find("{*}ilvl")) is not None:
                look["level"] = attribute(level)
        elif name == "ind":
            look["indent"] = attribute(child, "left") or attribute(child, "start")
        else:
            look[name] = attribute(child, default="1")
    return look


class Styles:
    def __init__(self, part: Element | None) -> None:
        found = () if part is None else part.iterfind("{*}style")
        self._styles = {attribute(style, "styleId"): style for style in found}
        self._looks: dict[str, Look] = {"": {}}

    def _of_style(self, key: str) -> Look:
        if key not in self._looks:
            self._looks[key] = {}  # Ends a loop of styles that are based on each other.
            name, look = key, {}
            if (style := self._styles.get(key)) is not None:
                name = attribute(style.find("{*}name"), default=key)
                look = self._of_style(attribute(style.find("{*}basedOn")))
                look = look | _own(style.find("{*}pPr")) | _own(style.find("{*}rPr"))
            if kind := re.match("heading|title$|list", name.lower()):
                look = look | {"kind": kind[0]}
                if number := re.search(" ([1-9])$", name):  # As in "List Bullet 2".
                    look["level"] = str(int(number[1]) - 1)
            self._looks[key] = look
        return self._looks[key]

    def of_paragraph(self, paragraph: Element) -> Look:
        own = _own(paragraph.find("{*}pPr"))
        return self._of_style(own.get("pstyle", "")) | own

    def of_run(self, properties: Element | None, paragraph: Look) -> Look:
        if properties is None:
            return paragraph
        own = _own(properties)
        return paragraph | self._of_style(own.get("rstyle", "")) | own
