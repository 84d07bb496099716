"""How a new version of a hierarchy differs from the present one."""

from dataclasses import replace
from typing import NamedTuple

from taxonomy.concepts import Concept, Hierarchy, tidy_links
from taxonomy.editing.matching import with_known_ids
from taxonomy.plurals import counted
from taxonomy.store.database.project import Project
from taxonomy.store.decisions import decisions_on
from taxonomy.store.hierarchies import load_hierarchy


class Differences(NamedTuple):
    old: Hierarchy
    new: Hierarchy
    added: list[str]
    renamed: list[str]
    moved: list[str]
    removed: list[str]
    decisions: int
    """How many are on removed concepts."""
    revised: list[str]
    """Those with other keywords, links or codes, or another description."""

    def groups(self) -> dict[str, list[str]]:
        """Each kind of change, with a line for each concept."""
        old, new = self.old, self.new

        def parents(hierarchy: Hierarchy, concept: str) -> str:
            return ", ".join(map(hierarchy.name_of, hierarchy.above(concept))) or "the top"

        return {
            "added": [new.distinct_name(c) for c in self.added],
            "renamed": [f"{old.name_of(c)} → {new.name_of(c)}" for c in self.renamed],
            "moved": [
                f"{new.name_of(c)}: from {parents(old, c)} to {parents(new, c)}" for c in self.moved
            ],
            "removed": [old.distinct_name(c) for c in self.removed],
            "revised": [
                f"{new.distinct_name(c)}: {', '.join(_revisions(old, new, c))}"
                for c in self.revised
            ],
        }

    def summary(self) -> str:
        counts = zip(self._fields[2:6], self[2:6], strict=True)
        text = ", ".join(f"{len(concepts):,} {kind}" for kind, concepts in counts)
        text += f", {len(self.revised):,} revised" * bool(self.revised)
        if self.decisions:
            kept = counted(self.decisions, "decision")
            text += (
                f". Kept, and queued for a second look where accepted: {kept} on removed concepts"
            )
        return f"New version of {self.old.name}: {text}."


def _revisions(old: Hierarchy, new: Hierarchy, concept: str) -> list[str]:
    before, after = old.concepts[concept], new.concepts[concept]
    fields = ("keywords", "description", "links", "codes")
    return [field for field in fields if getattr(before, field) != getattr(after, field)]


def _with_editors_words(old: Hierarchy, new: Hierarchy) -> Hierarchy:
    """A file of names alone, such as an outline, leaves keywords and descriptions as they are."""
    for field in () if new.has_all_links else ("keywords", "description"):
        if not any(getattr(concept, field) for concept in new.concepts.values()):
            concepts = {
                key: concept._replace(**{field: getattr(old.concept(key), field)})
                for key, concept in new.concepts.items()
            }
            new = replace(new, concepts=concepts)
    return new


def _with_editors_work(old: Hierarchy, new: Hierarchy) -> Hierarchy:
    """A file that knows nothing of her links and codes does not take them away.

    Those that came from an earlier SKOS file are for the next one to keep or drop.
    """
    steered = [c for c in old.concepts.values() if (c.links or c.codes) and c.id in new.concepts]
    if new.has_all_links or not steered:
        return new
    given = {}
    if old.statements and new.statements:
        from taxonomy.formats.hierarchies.rdf.graph import parse_graph
        from taxonomy.formats.hierarchies.rdf.skos import Vocabulary

        given = {c.id: c for c in Vocabulary(parse_graph(old.statements)).concepts.values()}
    concepts = dict(new.concepts)
    for hers in steered:
        theirs, earlier = concepts[hers.id], given.get(hers.id, Concept("", ""))
        links = [link for link in hers.links if link not in earlier.links]
        codes = [code for code in hers.codes if code not in earlier.codes]
        concepts[hers.id] = theirs._replace(
            links=tidy_links([*theirs.links, *links]),
            codes=tuple(dict.fromkeys([*theirs.codes, *codes])),
        )
    return replace(new, concepts=concepts)


def differences(project: Project, new: Hierarchy) -> Differences:
    old = load_hierarchy(project, new.name)
    new = _with_editors_work(old, _with_editors_words(old, with_known_ids(old, new)))
    both = [concept for concept in new.concepts if concept in old.concepts]
    removed = [concept for concept in old.concepts if concept not in new.concepts]
    return Differences(
        old,
        new,
        [concept for concept in new.concepts if concept not in old.concepts],
        [c for c in both if old.concepts[c].name != new.concepts[c].name],
        [c for c in both if set(old.parents[c]) != set(new.parents[c])],
        removed,
        len(decisions_on(project, old.name, removed)),
        [c for c in both if _revisions(old, new, c)],
    )
