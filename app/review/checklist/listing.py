"""Which suggestions get a row: all that are likely, then the next best that there is room for."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from app.review.checklist.section import Section
from taxonomy.concepts import MESH, is_mesh_id
from taxonomy.mesh.edition import CHECK_TAGS

_USUAL_TOP = 10
"""For a model that does not say what is likely."""
_IF_ROOM, _TAG_IF_ROOM, _LEAST_ROWS = 0.03, 0.2, 2
_FEW_CONCEPTS = 5
"""A hierarchy this small is listed whole."""
_MORE = 8


def _is_free(sections: Sequence[Section], section: Section, concept: str) -> bool:
    """A MeSH id is one decision wherever it stands, so it gets one row."""
    if concept in section.listed or is_another_trees(sections, section, concept):
        return False
    trees = (other for other in sections if other.name != MESH)
    return not (is_mesh_id(concept) and any(concept in other.listed for other in trees))


def is_another_trees(sections: Sequence[Section], section: Section, concept: str) -> bool:
    """MeSH leaves a heading to any other section that has it."""
    return section.name == MESH and any(
        concept in other.hierarchy.concepts for other in sections if other is not section
    )


def _add(sections: Sequence[Section], section: Section, concepts: Iterable[str]) -> None:
    section.listed |= dict.fromkeys(c for c in concepts if _is_free(sections, section, c))


def _is_tag(section: Section, concept: str) -> bool:
    """Such as Humans and Female, which would crowd out the topics."""
    return section.name == MESH and concept in CHECK_TAGS


def unlisted(sections: Sequence[Section], section: Section) -> Iterator[str]:
    return (concept for concept in section.order if _is_free(sections, section, concept))


def list_given(sections: Sequence[Section]) -> None:
    for section in sections:
        _add(sections, section, [*section.given(), *section.parts()])


def list_first(sections: Sequence[Section], fresh: Sequence[Section], top: int, room: int) -> None:
    """Fill those that are `fresh`, with the `top` k of each or else up to `room` rows in all."""
    for section in fresh:
        if k := top or (0 if section.has_likely_set else _USUAL_TOP):
            topics = (c for c in unlisted(sections, section) if not _is_tag(section, c))
            _add(sections, section, islice(topics, k))
        else:
            _add(sections, section, filter(section.is_likely, section.order))
    list_given(sections)
    if not top:
        _list_next_best(sections, [section for section in fresh if section.has_likely_set], room)
    for section in fresh:
        ranks = {concept: found.rank for concept, found in section.order.items()}
        places = {c: (_is_tag(section, c), c not in ranks, ranks.get(c)) for c in section.listed}
        section.listed = dict.fromkeys(sorted(places, key=places.__getitem__))


def _list_next_best(sections: Sequence[Section], fresh: Sequence[Section], room: int) -> None:
    optional = []
    for section in fresh:
        if section.order and len(section.hierarchy.concepts) <= _FEW_CONCEPTS:
            _add(sections, section, section.order)
        # What would be folded away as soon as the likely ones were accepted is never put up.
        filed = section.assignments.filed(section.guideline)
        broader = section.hierarchy.ancestors([*filed, *filter(section.is_likely, section.order)])
        for concept in unlisted(sections, section):
            score, is_tag = section.order[concept].score, _is_tag(section, concept)
            if score < _IF_ROOM and len(section.listed) >= _LEAST_ROWS:
                break
            if concept in broader:
                continue
            if not (is_tag or len(section.listed) >= _LEAST_ROWS):
                _add(sections, section, [concept])
            elif score >= (_TAG_IF_ROOM if is_tag else _IF_ROOM):
                optional.append((score, section, concept))
    room -= sum(max(len(section.listed), section.is_worked_on) for section in sections)
    for _, section, concept in sorted(optional, key=lambda each: -each[0])[: max(room, 0)]:
        _add(sections, section, [concept])


def list_more(sections: Sequence[Section], section: Section) -> list[str]:
    """Unfold what is folded, and add the next best. Returns both."""
    folded = section.folded()
    more = [c for c in section.listed if c in folded]
    more += islice(unlisted(sections, section), _MORE)
    _add(sections, section, more)
    section.unfolded.update(more)
    return more
