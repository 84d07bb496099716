from itertools import count

import pytest

from taxonomy.decisions import Verdict
from taxonomy.exchange.importing import import_files
from taxonomy.store import corrections
from taxonomy.store.database.project import Project
from taxonomy.store.guidelines import listings
from taxonomy.suggesting.snapshots import SnapshotReader
from tests.samples import pick


@pytest.mark.parametrize("change", ["correct", "remove", "join", "undo", "undo and import"])
def test_a_change_at_any_moment_of_a_read_is_in_the_next(
    project, topics, ana, write, tmp_path, change
):
    ana.decide(topics, [pick("g4", "af"), pick("g5", "pn")], Verdict.ACCEPTED)
    import_files(project, [write("a.csv", "id,title,mesh\nx,Gout,D001249\ny,Lupus,D001249")])
    other = write("b.csv", "id,title\nz,Acne")
    make = {
        "correct": lambda p: corrections.correct(p, listings(p)[4]._replace(title="New", year=1)),
        "remove": lambda p: corrections.remove(p, "g5"),
        "join": lambda p: corrections.join(p, "g4", "g5"),
        "undo": Project.undo,
        "undo and import": lambda p: (p.undo(), import_files(p, [other])),
    }[change]
    for moment in count():
        project.save_copy(path := tmp_path / f"{moment}.guidemap")
        with Project(path) as copy:
            reader, calls = SnapshotReader(copy), count(-moment)
            reader.read("Topics", progress=lambda *_, c=calls, p=copy: next(c) or make(p))
            assert (
                reader.read("Topics").guidelines == SnapshotReader(copy).read("Topics").guidelines
            )
        if next(calls) <= 0:
            break
    assert moment > 10


def test_a_snapshot_of_some_guidelines_reads_those_and_the_training_records(project, write):
    import_files(project, [write("t.csv", "id,title,mesh\nt,Wheeze,D001249")], "training")
    snapshot = SnapshotReader(project).read("Topics", only=["g4", "g2", "gone"])
    assert [document.id for document in snapshot.guidelines] == ["g2", "g4"]
    assert [example.document.id for example in snapshot.examples] == ["t"]

    def reports():
        seen = []
        reader = SnapshotReader(project)
        reader.read("Topics", only=["g2"], progress=lambda *report: seen.append(report))
        return seen

    before = reports()
    import_files(project, [write("m.csv", "id,title\nx,Gout\ny,Lupus")])
    assert reports() == before
