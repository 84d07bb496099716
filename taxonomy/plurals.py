"""Wording shared by the window and the command line."""

import re


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else noun + 's'}"


def file_name(text: str) -> str:
    """Without the signs that some system forbids in a name, or takes for a folder."""
    return re.sub(r"[^\w -]", "-", text)[:80].strip()
