"""Type that carries meaning: superscripts, subscripts and the fonts that hold signs."""

import re

RAISED, LOWERED, LEVEL = "\ufdd0", "\ufdd1", "\ufdd2"
"""Noncharacters, which mark where a superscript or subscript starts and ends."""
SCRIPTS = {"sup": RAISED, "sub": LOWERED}
STRUCK = ("del", "s", "strike")
"""What HTML and JATS call deleted text."""

_SAME_SCRIPT = re.compile(
    f"([{RAISED}{LOWERED}])([^{RAISED}-{LEVEL}]*(?:{LEVEL}\\1[^{RAISED}-{LEVEL}]*)+)"
)
_JOINS_NUMBER = re.compile(rf"[{RAISED}{LOWERED}](?:(?<=\d.)|(?<=\d[.,].))(?=[-+−–(]?\d)")
_BEFORE_NUMBER = re.compile(rf"{LEVEL}(?<=\d.){LEVEL}*(?=\d)")
_MARK = re.compile(f"[{RAISED}-{LEVEL}]")

# Adobe's Symbol encoding, without the pieces that tall brackets are built from.
_SYMBOL = {
    **dict(enumerate(" !∀#∃%&∋()*+,−./0123456789:;<=>?", 0x20)),
    **dict(enumerate("≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_", 0x40)),
    **dict(enumerate("‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~", 0x60)),
    **dict(enumerate(" ϒ′≤/∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵", 0xA0)),
    **dict(enumerate("ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓", 0xC0)),
    **dict(enumerate("◊⟨®©™∑", 0xE0)),
    **dict(enumerate("⟩∫", 0xF1)),
}
_WINGDINGS = {
    0x20: " ",
    **dict.fromkeys(b"\x6c\x6e\x75\x76\x77\x9f\xa7\xd8", "•"),
    **dict.fromkeys(b"\x6f\x70\x71\x72\xa8", "☐"),
    **dict(enumerate("←→↑↓", 0xDF)),
    **dict(enumerate("←→↑↓", 0xE7)),
    **dict(enumerate("⇦⇨⇧⇩", 0xEF)),
    **dict(enumerate("✗✓☒☑", 0xFB)),
}
_PRIVATE = 0xF000  # Windows puts a symbol font's 256 characters here.
_FONTS = {
    name: {
        start + code: signs.get(code, "\ufffd")
        for code in range(0x20, 0x100)
        for start in (0, _PRIVATE)
    }
    for name, signs in {"symbol": _SYMBOL, "symbolmt": _SYMBOL, "wingdings": _WINGDINGS}.items()
}


def levelled(text: str) -> str:
    """Marked text as plain text. A script runs on, as in B12, unless it would join a number."""
    if LEVEL not in text:
        return text
    text = _SAME_SCRIPT.sub(lambda found: found[1] + _MARK.sub("", found[2]), text)
    text = _JOINS_NUMBER.sub(lambda found: "^" if found[0] == RAISED else "_", text)
    return _MARK.sub("", _BEFORE_NUMBER.sub(" ", text))


def in_font(text: str, font: str) -> str:
    """The characters that a font draws for the text: in Symbol, "³" is "≥" and "m" is "μ"."""
    signs = _FONTS.get(font.lower())
    return text.translate(signs) if signs else text
