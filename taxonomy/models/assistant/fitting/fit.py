"""From files of records and guidelines to a folder of starter weights."""

from pathlib import Path

from taxonomy.progress import Progress


def fit_starter(material: "Material", folder: Path, steps: int, progress: Progress) -> None:
    raise NotImplementedError
