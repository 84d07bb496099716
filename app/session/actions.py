"""Every action, declared once. Menus, key hints and the key help are made from this list."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from app.widgets.theme import icon


class Spec(NamedTuple):
    name: str
    text: str
    keys: str = ""
    """Alternatives are separated by spaces. On macOS, Ctrl is Command."""
    icon: str = ""
    hint: str = ""
    """A word for the strip of keys under the screen."""
    starts_group: bool = False

    @property
    def is_typing_key(self) -> bool:
        """Whether a text field has its own use for the key."""
        return self.keys.endswith("+V") or (
            not self.keys.startswith(("Ctrl", "F1", "F5")) and bool(self.keys)
        )


MENUS: dict[str, list[Spec]] = {
    "&File": [
        Spec("new", "New project…", "Ctrl+N", "add"),
        Spec("open", "Open project…", "Ctrl+O", "open"),
        Spec("example", "Open the example", icon="example"),
        Spec("restore", "Restore a backup…"),
        Spec("close", "Close project", "Ctrl+W"),
        Spec("import", "Import…", "Ctrl+I", "import", starts_group=True),
        Spec("import_folder", "Import a folder…"),
        Spec("import_training", "Import indexed records to learn from…"),
        Spec("export", "Export…", "Ctrl+E", "export", starts_group=True),
        Spec("publish", "Publish a website…"),
        Spec("quit", "Quit", "Ctrl+Q", starts_group=True),
    ],
    "&Edit": [
        Spec("undo", "Undo", "Ctrl+Z", "undo"),
        Spec("redo", "Redo", "Ctrl+Shift+Z Ctrl+Y", "redo"),
        Spec("find", "Search guidelines", "Ctrl+F", "search", starts_group=True),
        Spec("filter", "Filter the guidelines…", "Ctrl+Shift+F", "filter"),
        Spec("file_listed", "File the listed guidelines under…", "Ctrl+L"),
        Spec("details", "Correct this guideline’s details…", "E", starts_group=True),
        Spec("standing", "Mark as superseded or withdrawn…", "Ctrl+Shift+E"),
        Spec("remove", "Remove this guideline…"),
        Spec("duplicates", "Find duplicates and new editions…"),
        Spec("labeller", "Change labeller…", starts_group=True),
    ],
    "&Review": [
        Spec("accept", "Accept", "A", "accept", "Accept"),
        Spec("reject", "Reject", "R", "reject", "Reject"),
        Spec("clear", "Clear decision", "C"),
        Spec("accept_likely", "Accept all that is likely", "L", hint="All likely"),
        Spec("main", "Mark as the main topic", "M", hint="Main topic"),
        Spec("against", "Mark as recommended against", "D", hint="Against"),
        Spec("more", "Show more suggestions", "V", hint="More"),
        Spec("work_on", "Choose hierarchies and their models…", "W"),
        Spec("search_concept", "Find a concept…", "/", "search", hint="Find"),
        Spec("swap", "Swap for a parent, child or sibling…", "S"),
        Spec("accept_above", "Accept down to here", "Shift+A", hint="Accept down to here"),
        Spec("narrower", "Include narrower concepts", "Y", hint="Narrower too"),
        Spec("done", "Done and next", "Return Enter", "done", "Done", starts_group=True),
        Spec("nothing_fits", "Nothing fits", "X", hint="Nothing fits"),
        Spec("reopen", "Reopen", "O"),
        Spec("skip", "Skip", "N", hint="Skip"),
        Spec("back", "Back", "B", hint="Back"),
        Spec("unsure", "Flag as unsure", "U", "unsure", starts_group=True),
        Spec("note", "Write a note", "T"),
        Spec("next_match", "Go to the next highlight", "H", starts_group=True),
        Spec("read_on", "Scroll the guideline down", "Space"),
        Spec("read_back", "Scroll the guideline up", "Shift+Space"),
        Spec("find_in_text", "Find in this guideline…", "F"),
        Spec("outline", "Jump to a heading…", "J"),
        Spec("compare", "Show what changed in this edition…", "Ctrl+Shift+D"),
        Spec("pages", "Switch between its pages and its text", "Ctrl+T"),
        Spec(
            "next_uncovered",
            "Find a concept for the next uncovered item…",
            "Ctrl+G I",
            hint="Next ⊕",
        ),
    ],
    "H&ierarchy": [
        Spec("add_concept", "Add a concept…", "Return Enter", hint="Add"),
        Spec("add_child", "Add a narrower concept…", "Shift+Return", hint="Add below"),
        Spec("paste_outline", "Paste an outline under it", "Ctrl+V"),
        Spec("paste_beside", "Paste an outline beside it", "Ctrl+Shift+V"),
        Spec("copy_branch", "Copy a MeSH branch…", "Ctrl+B"),
        Spec("rename", "Rename", "F2", hint="Rename", starts_group=True),
        Spec("keywords", "Edit keywords", "K", hint="Keywords"),
        Spec("links", "Go to the MeSH headings that it covers", "Shift+K"),
        Spec("cover", "Let it cover a MeSH heading…", "+"),
        Spec("exclude", "Exclude a MeSH heading from it…", "-"),
        Spec("to_guidelines", "Go to its guidelines", "L"),
        Spec("move_up", "Move up", "Alt+Up", starts_group=True),
        Spec("move_down", "Move down", "Alt+Down"),
        Spec("move_out", "Move out a level", "Alt+Left"),
        Spec("move_in", "Move under the one above", "Alt+Right"),
        Spec("move_to", "Move under…", "M", hint="Move"),
        Spec("second_parent", "Give it another parent…", "P"),
        Spec("merge", "Merge into…", "G", hint="Merge", starts_group=True),
        Spec("split", "Split…", "Shift+S", hint="Split"),
        Spec("delete", "Delete…", "Del Backspace", hint="Delete"),
        Spec("new_hierarchy", "New hierarchy…", "Ctrl+Shift+N", starts_group=True),
        Spec("draft", "Draft a hierarchy…", "Ctrl+D"),
        Spec("add_diseases", "Add the Disease/Condition tree"),
        Spec("add_treatments", "Add the Treatment/Intervention tree"),
        Spec("rename_hierarchy", "Rename this hierarchy…"),
        Spec("delete_hierarchy", "Delete this hierarchy…"),
        Spec("export_hierarchy", "Export this hierarchy…"),
    ],
    "&Assistant": [
        Spec("accept_all", "Accept all above a percentage…", "Ctrl+Shift+A"),
        Spec("train", "Train again", "F5"),
    ],
    "&Team": [
        Spec("hand_out", "Hand out shares…"),
        Spec("merge_shares", "Merge shares…"),
        Spec("switch_view", "Switch between my labels and the settled set", "Ctrl+Shift+T"),
    ],
    "&PubMed": [
        Spec("pubmed_import", "Import by search or PMIDs…"),
        Spec("pubmed_complete", "Complete the guidelines…"),
        Spec("pubmed_references", "Fetch the references’ headings…"),
        Spec("pubmed_train", "Train on PubMed’s own guidelines…"),
        Spec("pubmed_mesh", "Download the current MeSH…", starts_group=True),
        Spec("pubmed_settings", "Settings…", starts_group=True),
    ],
    "&View": [
        Spec("by_guideline", "Review by guideline", "Ctrl+1"),
        Spec("by_concept", "Review by concept", "Ctrl+2"),
        Spec("edit_hierarchy", "Edit the hierarchy", "Ctrl+3"),
        Spec("insights", "Insights", "Ctrl+4"),
        Spec("team", "Team", "Ctrl+5"),
        Spec("larger", "Larger text", "Ctrl++ Ctrl+=", starts_group=True),
        Spec("smaller", "Smaller text", "Ctrl+-"),
        Spec("usual_size", "Usual text size", "Ctrl+0"),
        Spec("system", "System colours", starts_group=True),
        Spec("light", "Light"),
        Spec("dark", "Dark"),
    ],
    "&Help": [
        Spec("keys", "Keys", "F1"),
        Spec("about", "About Guidemap"),
    ],
}
SPECS = {spec.name: spec for specs in MENUS.values() for spec in specs}

LIST_KEYS = (
    ("↑ ↓", "Choose a suggestion"),
    ("← →", "Go between the hierarchies"),
    ("1 … 0, ⇧B … ⇧Z", "Tick or untick the row that shows that key"),
    ("Esc", "Leave a text field"),
)

Handlers = Mapping[str, Callable[[], object]]
_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}


def key_text(name: str) -> str:
    first = SPECS[name].keys.partition(" ")[0]
    return (
        QKeySequence(first)
        .toString(QKeySequence.SequenceFormat.NativeText)
        .replace("Return", "Enter")
    )


class Actions(dict[str, QAction]):
    """The window's actions. One is enabled while something handles it."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__()
        self._handlers: Handlers = {}
        for title, specs in MENUS.items():
            menu = window.menuBar().addMenu(title)
            for spec in specs:
                if spec.starts_group:
                    menu.addSeparator()
                self[spec.name] = action = QAction(spec.text, window)
                menu.addAction(action)
                action.setShortcuts([QKeySequence(keys) for keys in spec.keys.split()])
                action.setMenuRole(_ROLES.get(spec.name, QAction.MenuRole.NoRole))
                if spec.icon:
                    action.setIcon(icon(spec.icon))
                    action.setIconVisibleInMenu(False)
                if spec.keys:
                    action.setToolTip(f"{action.iconText()} ({key_text(spec.name)})")
                action.triggered.connect(lambda _=False, name=spec.name: self.run(name))

    def run(self, name: str) -> None:
        if handler := self._handlers.get(name):
            handler()

    def bind(self, handlers: Handlers, *, typing: bool) -> None:
        self._handlers = handlers
        for name, action in self.items():
            action.setEnabled(name in handlers and not (typing and SPECS[name].is_typing_key))

    def fill(self, menu: QMenu, names: Iterable[str]) -> QMenu:
        for name in names:
            if SPECS[name].starts_group:
                menu.addSeparator()
            menu.addAction(self[name])
        return menu
