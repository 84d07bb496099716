"""Edits that put no label at risk, and so are made at once: adding, naming and moving."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication

from app.hierarchy.editable_tree import EditableTree
from app.panes.tree_model import Trail
from app.session.actions import Handlers
from app.session.workspace import Workspace
from app.widgets.concept_picker import ConceptPicker, Option, search_options
from taxonomy.concepts import MESH, ROOT, Concept, Hierarchy, build_hierarchy
from taxonomy.editing import reshape
from taxonomy.plurals import counted

_TOP = Hierarchy("", {"top": Concept("top", "The top level")}, {ROOT: ("top",)})


def _last(trail: Trail) -> str:
    return trail[-1] if trail else ROOT


class TreeCommands:
    def __init__(self, workspace: Workspace, tree: EditableTree, picker: ConceptPicker) -> None:
        self._workspace, self._tree, self._picker = workspace, tree, picker
        tree.renamed.connect(self._rename)
        tree.dropped.connect(self._drop)

    @property
    def _hierarchy(self) -> Hierarchy:
        return self._workspace.hierarchy

    def handlers(self) -> Handlers:
        always: Handlers = {
            "add_concept": partial(self._add, below=False),
            "paste_outline": partial(self._paste, below=True),
            "paste_beside": partial(self._paste, below=False),
        }
        if not self._tree.concept:
            return always
        return {
            **always,
            "add_child": partial(self._add, below=True),
            "rename": lambda: self._tree.edit(self._tree.currentIndex()),
            "move_up": partial(self._reorder, -1),
            "move_down": partial(self._reorder, 1),
            "move_out": self._move_out,
            "move_in": self._move_in,
            "move_to": partial(self._choose_parent, keeps=False),
            "second_parent": partial(self._choose_parent, keeps=True),
        }

    def _save(self, name: str, edit: Callable[[Hierarchy], Hierarchy], show: Trail) -> None:
        if self._workspace.reshape(name, edit):
            self._tree.go_to(_last(show), show)

    def _next_sibling(self, trail: Trail, steps: int = 1) -> str | None:
        siblings = self._hierarchy.below(_last(trail[:-1]))
        place = siblings.index(trail[-1]) + steps if trail else -1
        return siblings[place] if 0 <= place < len(siblings) else None

    def _add(self, *, below: bool) -> None:
        here, mesh = self._tree.trail, self._workspace.assignments_by_hierarchy[MESH].hierarchy
        parent, before = (here, None) if below else (here[:-1], self._next_sibling(here))

        def find(query: str) -> list[Option]:
            if not query.strip():
                return []
            own = reshape.new_concept(query.strip())
            typed = Option(build_hierarchy("", [own], [])[0], own.id, "New")
            return [typed, *(o._replace(tag=MESH) for o in search_options(query, mesh, None))]

        def take(option: Option, _: bool) -> None:
            concept = option.hierarchy.concepts[option.concept]._replace(created="")
            edit = partial(reshape.added, concept=concept, parent=_last(parent), before=before)
            self._save(f"Add {concept.name}", edit, (*parent, concept.id))

        where = f"under “{self._hierarchy.name_of(parent[-1])}”" if parent else "at the top level"
        hint = "Enter adds it  ·  a MeSH heading brings its synonyms"
        self._picker.ask(f"Add a concept {where}", find, take, hint)

    def _paste(self, *, below: bool) -> None:
        from taxonomy.formats.reading import read_pasted

        outline, problems = read_pasted(QApplication.clipboard().text())
        here = self._tree.trail if below else self._tree.trail[:-1]
        if not outline:
            self._workspace.warned.emit("Copy an outline first, or the cells of a hierarchy.")
            return
        fresh = {k: c._replace(id=reshape.new_concept("").id) for k, c in outline.concepts.items()}
        edges = [
            (parent and fresh[parent].id, fresh[child].id) for parent, child in outline.edges()
        ]
        branch = build_hierarchy("", fresh.values(), edges)[0]
        edit = partial(reshape.grafted, branch=branch, parent=_last(here))
        if self._workspace.reshape(f"Paste {counted(len(fresh), 'concept')}", edit):
            tops = branch.below(ROOT)
            for top in filter(branch.below, tops):
                self._tree.expand_branch((*here, top))
            self._tree.go_to(tops[0], (*here, tops[0]))
            if problems:
                self._workspace.warned.emit("\n".join(map(str, problems[:3])))

    def _rename(self, concept: str, name: str) -> None:
        old = self._hierarchy.concepts[concept]
        edit = partial(reshape.updated, concept=old._replace(name=name))
        self._workspace.reshape(f"Rename {old.name}", edit)

    def _drop(self, parent: Trail, before: str | None, keeps: bool) -> None:
        *above, key = self._tree.trail
        concept, source, target = self._hierarchy.concepts[key], _last(tuple(above)), _last(parent)

        def edit(hierarchy: Hierarchy) -> Hierarchy:
            if keeps:
                return reshape.added(hierarchy, concept, target, before)
            return reshape.moved(hierarchy, key, source, target, before)

        verb = "Add a parent to" if keeps else "Move"
        self._save(f"{verb} {concept.name}", edit, (*parent, key))

    def _reorder(self, direction: int) -> None:
        here = self._tree.trail
        if self._next_sibling(here, direction):
            self._drop(here[:-1], self._next_sibling(here, -1 if direction < 0 else 2), keeps=False)

    def _move_out(self) -> None:
        if len(here := self._tree.trail) > 1:
            self._drop(here[:-2], self._next_sibling(here[:-1]), keeps=False)

    def _move_in(self) -> None:
        if sibling := self._next_sibling(self._tree.trail, -1):
            self._drop((*self._tree.trail[:-1], sibling), None, keeps=False)

    def _choose_parent(self, *, keeps: bool) -> None:
        hierarchy = self._hierarchy
        within = hierarchy.with_descendants([self._tree.concept])

        def take(option: Option, _: bool) -> None:
            is_top = option.hierarchy is _TOP
            self._drop(() if is_top else tuple(hierarchy.lineage(option.concept)), None, keeps)

        def find(query: str) -> list[Option]:
            found = search_options(query, hierarchy, None) if query else [Option(_TOP, "top")]
            return [option for option in found if option.concept not in within]

        name = hierarchy.name_of(self._tree.concept)
        self._picker.ask(
            f"Also put “{name}” under" if keeps else f"Move “{name}” under", find, take
        )
