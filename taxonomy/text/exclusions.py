"""Find what a guideline says it does not cover: a mention there is no support."""

import re

from taxonomy.guidelines import BULLET

_COVERED = "(?:address|cover|includ|consider|discuss|review)"
# What is excluded follows the cue...
_LEADING = (
    rf"(?:do|does|did|will) not (?:\w+ly )?(?:{_COVERED}e?|appl|deal|pertain|extend|provide guid)"
    r"|not (?:intended|meant|designed) (?:for|to (?:address|cover|appl|be appl|include))"
    r"|not applicable (?:to|for|in)|excluding|except for|exclusions?:"
    r"|(?:guidelines?|it|this|specifically|explicitly) excludes?"
)
# ...or is the subject of the sentence.
_TRAILING = (
    rf"(?:is|are|was|were|be|been) (?:\w+ly |also )?(?:not (?:\w+ly )?{_COVERED}ed|excluded)"
    rf"|not be {_COVERED}ed|not {_COVERED}ed (?:in|by)|(?:outside|beyond|outwith|not within)"
    r" (?:of )?(?:the|its) (?:scope|remit)"
)
_CUE = re.compile(f"(?P<leading>{_LEADING})|{_TRAILING}", re.IGNORECASE)
_HINT = re.compile(r"not |xclu|xcept f|scope|remit")
_SENTENCE_END = re.compile(r"[.!?](?=\s+[^a-z\s]|\s*$)|\n|$")
_LIST = re.compile(rf"(?:\n{BULLET}.*)+")
_SUBJECT = re.compile(r"guid|document|recommendation|statement|report|review|scope|remit|note")
_SURE = re.compile("scope|remit|excluding|exclusion|except")


def without_exclusions(text: str) -> str:
    """The text with spaces in place of what it excludes, so that every word keeps its place."""
    kept, done, looked = [], 0, 0
    for hint in _HINT.finditer(text):
        if hint.start() < looked:
            continue
        start = max(done, *(text.rfind(mark, 0, hint.start()) + 1 for mark in ("\n", ". ")))
        ending = _SENTENCE_END.search(text, hint.start())
        assert ending is not None
        looked = end = ending.start()
        # "Do not consider surgery" is a recommendation, not a limit of scope.
        sentence = text[start:end].lower()
        is_of_scope = _SUBJECT.search(sentence)
        cue = _CUE.search(text, start, end) if is_of_scope or _SURE.search(sentence) else None
        if cue is None or not (is_of_scope or _SURE.search(cue[0].lower())):
            continue
        if cue["leading"]:
            start = cue.start()
            if text[start - 1 : start] == "(" and (closing := text.find(")", start, end)) > 0:
                end = closing
        if text[end - 1] == ":" and (items := _LIST.match(text, end)):
            end = items.end()
        kept += [text[done:start], " " * (end - start)]
        looked = done = end
    return "".join([*kept, text[done:]])
