"""Whether a passage advises for something or against it."""

import re

_AGAINST = re.compile(r"not (?:\w+ly )?recommended|recommend(?:ed|s|ation)? against", re.IGNORECASE)
_NEGATIVE = re.compile(f"{_AGAINST.pattern}|contraindicated|should not|do not", re.IGNORECASE)
_DIRECTIVE = re.compile(
    r"recommend(?!ation)|should|must|advis(?:e|able)|\b(?:we|guidelines?|panel) suggests?"
    r"|(?:is|are) (?:indicated|suggested)"
    r"|(?:may|can) be (?:used|considered|offered|given)|^[\W\d]*(?:offer|consider|do not|use|give"
    r"|treat|assess|perform|provide|refer|start|avoid|monitor|ensure|obtain)\b",
    re.IGNORECASE,
)
_OF_THE_WHOLE = re.compile(r"(?:considered|but|routine|use|in general|\w+ly|[\s,])*", re.IGNORECASE)


def is_directive(passage: str) -> bool:
    """Whether it says what to do, and not only what studies suggest."""
    return _DIRECTIVE.search(passage) is not None


def is_negative(passage: str) -> bool:
    return _NEGATIVE.search(passage) is not None


def heads_a_list_against(line: str) -> bool:
    return line.endswith(":") and _AGAINST.search(line) is not None


def is_listed_against(item: str, place: int) -> bool:
    """Whether an item in a list of interventions advises against what it names at that place.

    In "Anticoagulants (fondaparinux not recommended)", that is only the one drug.
    """
    for cue in _AGAINST.finditer(item):
        before, opening = item[: cue.start()], item.rfind("(", 0, cue.start())
        if opening > before.rfind(")"):
            is_of_whole = _OF_THE_WHOLE.fullmatch(before, opening + 1)
            is_meant = (0 if is_of_whole else opening) <= place < cue.start()
        elif place < cue.start():
            is_meant = ";" not in before[place:]
        else:  # After "not recommended for" comes a condition.
            is_meant = cue[0].lower().endswith("against") or ":" in item[cue.end() : place]
        if is_meant:
            return True
    return False
