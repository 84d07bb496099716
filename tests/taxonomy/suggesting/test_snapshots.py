import json
import tracemalloc
from itertools import count

import pytest

from taxonomy.decisions import Verdict
from taxonomy.exchange.importing import import_files
from taxonomy.store import corrections
from taxonomy.store.database.project import Project
from taxonomy.store.guidelines import listings
from taxonomy.store.hierarchies import load_hierarchy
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


def test_a_snapshot_holds_no_text_until_it_is_asked_for(project, write):
    long = "Many words about gout. " * 50_000
    import_files(project, [write("l.jsonl", json.dumps({"title": "Gout", "abstract": long}))])
    reader = SnapshotReader(project)
    reader.read("Topics")
    tracemalloc.start()
    snapshot = SnapshotReader(project).read("Topics")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(long) / 4
    assert snapshot.guidelines[-1].text.summary == long.strip()


def test_reading_some_labels_again_gives_what_reading_all_would(project, topics, ana):
    ana.decide(topics, [pick("g4", "af"), pick("g5", "pn")], Verdict.ACCEPTED)
    reader = SnapshotReader(project)
    before = reader.read("Topics")
    assert reader.relabelled(before, {"g1", "g4", "gone"}) is before
    ana.decide(topics, [pick("g1", "mi")], Verdict.REJECTED)
    ana.decide(topics, [pick("g5", "pn")], None)
    after = reader.relabelled(before, {"g1", "g5"})
    assert [example.document.id for example in after.examples] == ["g1", "g4"]
    assert after == reader.read("Topics")


@pytest.mark.parametrize("most", [1, 3, 12, 300, 500, 700, 2000])
def test_a_sample_is_the_same_as_if_all_labels_had_been_read(project, topics, ana, write, most):
    rows = (f"n{n},Study {n},{'D001249' * (n % 3 > 0)}\n" for n in range(900))
    import_files(project, [write("a.csv", "id,title,mesh\n" + "".join(rows))])
    import_files(project, [write("b.csv", "id,title,mesh\nt,Taught,D001249")], "training")
    mesh = load_hierarchy(project, "MeSH")
    ana.decide(mesh, [pick(f"n{n}", "D006073") for n in range(0, 900, 2)], Verdict.ACCEPTED)
    ana.decide(topics, [pick(f"n{n}", "af") for n in range(1, 900, 10)], Verdict.ACCEPTED)
    reader = SnapshotReader(project)
    for name in ("MeSH", "Topics"):
        assert reader.sample(name, most) == reader.read(name).sample(most)
