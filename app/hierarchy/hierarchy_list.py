"""Making, renaming and deleting whole hierarchies."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from app.session.actions import Handlers
from app.session.jobs import Lane
from app.session.workspace import Workspace
from app.widgets.confirmation import Confirmation, NameDialog
from taxonomy.concepts import MESH, Hierarchy
from taxonomy.editing.editor import Editor
from taxonomy.exchange.importing import Report, add_hierarchy
from taxonomy.plurals import counted
from taxonomy.text.markup import one_line


class HierarchyList:
    def __init__(
        self, workspace: Workspace, parent: QWidget, start_editing: Callable[[], None]
    ) -> None:
        self._workspace, self._parent, self._start_editing = workspace, parent, start_editing

    def handlers(self) -> Handlers:
        own = {"rename_hierarchy": self._rename, "delete_hierarchy": self._delete}
        return {
            "new_hierarchy": self._create,
            **({} if self._workspace.hierarchy.name == MESH else own),
        }

    def _create(self) -> None:
        def created(report: Report) -> None:
            self._workspace.absorb_report(report)
            self._start_editing()

        def create(name: str) -> None:
            work = partial(add_hierarchy, self._workspace.project, Hierarchy(name))
            self._workspace.jobs.submit("New hierarchy", Lane.FILES, work, created, writes=True)

        text = "Give it a name, such as “Topics”. You add its concepts next."
        NameDialog(self._parent, "New hierarchy", text, "Create", create)

    def _rename(self) -> None:
        editor = Editor(self._workspace.project, self._workspace.hierarchy)

        def rename(name: str) -> None:
            if self._workspace.write(partial(editor.rename, name)):
                self._workspace.choose_hierarchy(one_line(name))

        text, name = "Its concepts and labels stay as they are.", editor.hierarchy.name
        NameDialog(self._parent, "Rename the hierarchy", text, "Rename", rename, name)

    def _delete(self) -> None:
        editor = Editor(self._workspace.project, self._workspace.hierarchy)
        text = f"It has {counted(len(editor.hierarchy.concepts), 'concept')}. Undo brings it back."
        delete = partial(self._workspace.write, editor.delete)
        Confirmation(self._parent, f"Delete “{editor.hierarchy.name}”?", text, "Delete", delete)
