import ast
import subprocess
import sys
from pathlib import Path

from app.cli import main
from app.session.actions import SPECS, key_text

ROOT = Path(__file__).parent.parent


def imports_in(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


def test_the_engine_imports_neither_qt_nor_the_app():
    found = set(imports_in("taxonomy"))
    assert "numpy" in found and not found & {"PySide6", "shiboken6", "pyqtgraph", "app"}


def test_the_app_never_touches_sqlite():
    assert not set(imports_in("app")) & {"sqlite3"}


def test_the_command_line_starts_without_heavy_imports():
    code = "import sys, app.cli; print({'numpy', 'PySide6', 'sqlite3'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_docs_have_every_command_and_key():
    docs = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md"))
    assert [name for name in main.commands if f"guidemap {name}" not in docs] == []
    if sys.platform != "darwin":
        assert [
            n for n, spec in SPECS.items() if spec.keys and f"`{key_text(n)}`" not in docs
        ] == []
