"""Which present concept each one of a new version is, where its file gives no ids."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace

from taxonomy.concepts import ROOT, Hierarchy
from taxonomy.editing.reshape import new_concept
from taxonomy.formats.hierarchies.assembly import id_from_name


def _has_own_id(hierarchy: Hierarchy, key: str) -> bool:
    name = hierarchy.name_of(key)
    return all(key != id_from_name(name, parent) for parent in (ROOT, *hierarchy.parents[key]))


def _alone(keys: Iterable[str], sign: Callable[[str], Hashable]) -> dict[Hashable, str]:
    """By their sign, those that share it with no other."""
    groups = defaultdict(list)
    for key in keys:
        groups[sign(key)].append(key)
    return {sign: key for sign, (key, *others) in groups.items() if not others}


class _Matching:
    def __init__(self, old: Hierarchy, new: Hierarchy) -> None:
        self._old, self._new = old, new
        self.same = {ROOT: ROOT} | {key: key for key in new.concepts if _has_own_id(new, key)}
        """The present id for each new one."""

    def _pair(self, ours: Callable[[str], Hashable], theirs: Callable[[str], Hashable]) -> None:
        left = _alone(self._old.concepts.keys() - set(self.same.values()), ours)
        for sign, key in _alone(self._new.concepts.keys() - self.same.keys(), theirs).items():
            if sign in left:
                self.same[key] = left[sign]

    def _home(self, key: str) -> str | None:
        """The present parent of most of a new concept's children, if they are most of its own."""
        children = self._new.below(key)
        known = filter(None, map(self.same.get, children))
        homes = Counter(parent for child in known for parent in self._old.above(child))
        for home, count in homes.most_common(1):
            if 2 * count > max(len(children), len(self._old.below(home))):
                return home
        return None

    def extend(self) -> bool:
        """By name and parent, by name alone, or by children. Returns whether any more matched."""
        old, new, count = self._old, self._new, len(self.same)
        for ours, theirs in (
            (
                lambda key: (old.name_of(key).casefold(), old.parents[key][0]),
                lambda key: (new.name_of(key).casefold(), self.same.get(new.parents[key][0])),
            ),
            (lambda key: old.name_of(key).casefold(), lambda key: new.name_of(key).casefold()),
            (lambda key: key, self._home),
            (lambda key: key, lambda key: key),  # It was renamed since the last import.
        ):
            self._pair(ours, theirs)
            if len(self.same) > count:
                return True
        return False


def with_known_ids(old: Hierarchy, new: Hierarchy) -> Hierarchy:
    """An id that was made from a name and a parent changes with either, but labels refer to it."""
    matching = _Matching(old, new)
    if len(ids := matching.same) > len(new.concepts):
        return new
    while matching.extend():
        pass
    taken = set(ids.values())
    for key in new.concepts.keys() - ids.keys():
        ids[key] = new_concept(new.name_of(key)).id if key in taken else key
    return replace(
        new,
        concepts={ids[key]: each._replace(id=ids[key]) for key, each in new.concepts.items()},
        children={ids[key]: tuple(ids[c] for c in below) for key, below in new.children.items()},
        known_parents=None,
    )
