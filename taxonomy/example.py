"""The example project: fictional summaries and a small hierarchy."""

from pathlib import Path

from platformdirs import user_data_path

from resources import FOLDER
from taxonomy.concepts import MESH
from taxonomy.formats.columns import Kind
from taxonomy.importing import import_files
from taxonomy.store.project import SUFFIX, Project
from taxonomy.whole_file import whole_file


def example_project() -> Path:
    """Made at first use and kept, with the user's decisions, from then on."""
    path = user_data_path("guidemap", appauthor=False, ensure_exists=True) / f"example{SUFFIX}"
    if not path.exists():
        files = FOLDER / "example"
        with whole_file(path) as draft, Project(draft, create=True) as project:
            import_files(project, [files / "conditions.xml"])
            import_files(project, [files / "guidelines"])
            import_files(project, [files / "model-labelled.csv"], Kind.LABELS, MESH)
            project.forget_history()
    return path
