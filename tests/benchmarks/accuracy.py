"""What `measure.py` does not show: calibration at every score, and what a few accepts teach."""

import csv
import json
import random

import numpy as np

from tests.benchmarks.timing import guidemap, scratch
from tests.samples import SHARED

TREES = {"conditions": "Disease/Condition", "interventions": "Treatment/Intervention"}


def suggestions(path, hierarchy):
    lines = guidemap("suggest", path, "--hierarchy", hierarchy, "-k", 40, "--json").splitlines()
    return {row["id"]: row["suggestions"] for row in map(json.loads, lines)}


def key(name):
    lines = (SHARED / f"guidelines/ngc-{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return list(map(json.loads, lines))


def calibration(ranked, gold, field):
    """The gap between score and share right, over each top ten in ten bins."""
    pairs = [(s["score"], s[field] in gold[doc]) for doc in gold for s in ranked[doc][:10]]
    scores, right = np.array(pairs).T
    return np.abs(np.bincount((scores * 10).astype(int).clip(0, 9), scores - right)).sum() / len(
        pairs
    )


def on_concepts(ranked, gold, concepts):
    likely = {doc: {s["name"] for s in ranked[doc] if s["likely"]} for doc in gold}
    right = [(doc, c) for doc in gold for c in gold[doc] if c in concepts]
    hits = sum(c in likely[doc] for doc, c in right)
    shown = sum(len(found & concepts) for found in likely.values())
    bare = sum(not found for found in likely.values())
    return f"recall {hits / len(right):.2f}, precision {hits / max(shown, 1):.2f}; {bare} with no likely concept"


def accepts_only(folder, path, *, opaque):
    """An editor accepts three guidelines for each of 15 concepts, and finishes none.

    The starter knows the training summaries too well, so they are scored ones, and then left out.
    """
    draw, name = random.Random(0), "Opaque" if opaque else "Named"
    holders = {}
    for row in key("scored"):
        for concept in row["topics"]:
            holders.setdefault(concept, []).append(row["id"])
    chosen = draw.sample(sorted(c for c in holders if len(holders[c]) >= 5), 15)
    names = {concept: f"List {n + 1}" if opaque else concept for n, concept in enumerate(chosen)}
    lines = (SHARED / "guidelines/topics.txt").read_text(encoding="utf-8").splitlines()
    outline, table = folder / f"{name}.txt", folder / f"{name}.csv"
    outline.write_text(
        "\n".join(
            line.replace(line.strip(), names.get(line.strip(), line.strip())) for line in lines
        )
    )
    with table.open("w", newline="", encoding="utf-8") as out:
        rows = [(doc, names[c], "Editor") for c in chosen for doc in draw.sample(holders[c], 3)]
        csv.writer(out).writerows([("guideline_id", "concept", "labeller"), *rows])
    gold = {row["id"]: {names.get(c, c) for c in row["topics"]} for row in key("scored")}
    rest = {doc: gold[doc] for doc in gold.keys() - {doc for doc, _, _ in rows}}
    guidemap("import", path, outline, "--as", "hierarchy", "--hierarchy", name)
    before = suggestions(path, name)
    guidemap("import", path, table, "--as", "labels", "--hierarchy", name)
    if not opaque:
        print(f"Calibration error, topics: {calibration(before, gold, 'name'):.3f}")
    for moment, ranked in (("before", before), ("after", suggestions(path, name))):
        print(f"{name} concepts, {moment}: {on_concepts(ranked, rest, set(names.values()))}")


def main():
    with scratch() as folder:
        path = folder / "ngc.guidemap"
        guidemap("import", path, SHARED / "ngc-2018.zip")
        for kind, tree in TREES.items():
            guidemap("add-tree", path, tree)
            gold = {row["id"]: row[kind] for row in key("scored")}
            print(
                f"Calibration error, {kind}: {calibration(suggestions(path, tree), gold, 'id'):.3f}"
            )
        for opaque in (False, True):
            accepts_only(folder, path, opaque=opaque)


if __name__ == "__main__":
    main()
