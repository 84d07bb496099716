"""Kill -9 at random moments during decisions, imports, merges and training, and check the file."""

import multiprocessing
import random
import time
from collections import Counter
from itertools import count

from taxonomy.decisions import Verdict
from taxonomy.exchange.importing import import_files
from taxonomy.library.labelling import Labeller
from taxonomy.store.database.project import Project
from taxonomy.store.hierarchies import load_hierarchy
from taxonomy.suggesting.suggester import Suggester
from taxonomy.team.merging import merge
from taxonomy.team.shares import hand_out
from tests.benchmarks.timing import scratch
from tests.samples import GUIDELINES, TREE, pick, write_records

BATCH, MERGED = 450, 150
"""An import of this size commits three times before it shows."""


def _batch(folder, name):
    records = (
        {"id": f"{name}-{n}", "title": f"{name} {n}", "abstract": GUIDELINES[n % 5]["abstract"]}
        for n in range(BATCH)
    )
    return write_records(folder / "batch.jsonl", records)


def _work(folder, kind, number, pipe):
    """Says what it starts on, and each thing that the store has confirmed."""
    with Project(folder / "kills.guidemap") as project:
        topics, suggester = load_hierarchy(project, "Topics"), Suggester(project)
        for step in count():
            name = f"{kind}{number}x{step}"
            pipe.send(("deciding", name))
            Labeller(project, name).decide(topics, [pick("g1", "mi")], Verdict.ACCEPTED)
            pipe.send(("decided", name))
            if kind == "import":
                file = _batch(folder, name)
                pipe.send(("importing", name))
                import_files(project, [file])
                pipe.send(("imported", name))
            elif kind == "merge":
                with Project(folder / "share.guidemap") as share:
                    picks = [pick(f"first-{n}", "af") for n in range(MERGED)]
                    Labeller(share, name).decide(topics, picks, Verdict.ACCEPTED)
                pipe.send(("merging", name))
                merge(project, folder / "share.guidemap")
                pipe.send(("merged", name))
            elif kind == "training":
                pipe.send(("training", name))
                suggester.scores("Topics", "assistant")


def _check(folder, said):
    with Project(folder / "share.guidemap") as share:
        assert share.value("PRAGMA integrity_check") == "ok"
    with Project(folder / "kills.guidemap") as project:
        assert project.value("PRAGMA integrity_check") == "ok"
        assert not project.rows("PRAGMA foreign_key_check")
        project.rows("INSERT INTO search (search, rank) VALUES ('integrity-check', 1)")
        query = "SELECT labeller, count(*) FROM decisions WHERE concept = ? GROUP BY 1"
        found = {
            "decided": dict(project.rows(query, ["mi"])),
            "merged": dict(project.rows(query, ["af"])),
            "imported": Counter(
                g.partition("-")[0]
                for (g,) in project.rows("SELECT id FROM guidelines")
                if "-" in g
            ),
        }
    assert set(found["merged"].values()) <= {MERGED}, "half a merge shows"
    assert set(found["imported"].values()) == {BATCH}, "half an import shows"
    lost = [(event, name) for event, name in said if event in found and name not in found[event]]
    assert not lost, lost


def _start(folder):
    for old in folder.glob("*.guidemap*"):
        old.unlink()
    (folder / "topics.xml").write_text(TREE)
    with Project(folder / "kills.guidemap", create=True) as project:
        few = write_records(folder / "few.jsonl", GUIDELINES)
        import_files(project, [folder / "topics.xml", few, _batch(folder, "first")])
        [share] = hand_out(project, {"Away": [f"first-{n}" for n in range(MERGED)]}, folder)
        share.rename(folder / "share.guidemap")


def run_kills(folder, kills):
    """Returns what was under way at each kill. Every twenty, a new project starts."""
    draw, during, context = random.Random(0), Counter(), multiprocessing.get_context("forkserver")
    slow_to_import = [
        "pytest",
        "taxonomy.exchange.importing",
        "taxonomy.models.assistant.assistant",
    ]
    context.set_forkserver_preload(slow_to_import)
    for number in range(kills):
        if number % 20 == 0:
            _start(folder)
            said = []
        kind = ("decision", "import", "merge", "training")[number % 4]
        ours, theirs = context.Pipe(duplex=False)
        worker = context.Process(target=_work, args=(folder, kind, number, theirs))
        worker.start()
        assert ours.poll(60)
        time.sleep(draw.uniform(0, {"decision": 0.1, "training": 3}.get(kind, 0.8)))
        assert worker.is_alive()
        worker.kill()
        worker.join()
        while ours.poll():
            said.append(ours.recv())
        is_hot = (folder / "kills.guidemap-journal").exists()
        during[said[-1][0] + ", within a transaction" * is_hot] += 1
        _check(folder, said)
    return during


if __name__ == "__main__":
    with scratch() as place:
        for activity, times in sorted(run_kills(place, 200).items()):
            print(f"{times:4} kills after “{activity}”")
        print("Nothing confirmed was lost, and the file was sound each time.")
