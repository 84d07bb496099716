"""What `measure.py` does not show: calibration, words alone, and long summaries on the full trees."""

import csv
import gzip
import json
import os
from pathlib import Path

import numpy as np

from tests.benchmarks.timing import guidemap, scratch
from tests.samples import SHARED, write_records

TREES = {"condition": "Disease/Condition", "intervention": "Treatment/Intervention"}


def suggestions(path, hierarchy, k):
    lines = guidemap("suggest", path, "--hierarchy", hierarchy, "-k", k, "--json").splitlines()
    return {row["id"]: row["suggestions"] for row in map(json.loads, lines)}


def calibration(ranked, gold):
    """The gap between score and share right, over each top ten in ten bins; and from 90% up."""
    pairs = [(s["score"], s["id"] in gold[doc]) for doc in gold for s in ranked[doc][:10]]
    scores, right = np.array(pairs).T
    error = np.abs(np.bincount((scores * 10).astype(int).clip(0, 9), scores - right)).sum() / len(
        pairs
    )
    sure = scores >= 0.9
    return f"calibration error {error:.3f}; from 90%: {scores[sure].mean():.1%} expected, {right[sure].mean():.1%} right"


def main_subjects(path, show_misses):
    with Path(__file__).with_name("ngc_model_labelled.csv").open(encoding="utf-8") as lines:
        key = [row for row in csv.DictReader(lines) if row["set"] == "scoring"]
    for column, tree in TREES.items():
        ranked, places = suggestions(path, tree, 10), []
        for row in (row for row in key if row[column]):
            found = ranked[row["guideline_id"]]
            places.append(
                [*(s["id"] for s in found), row[f"{column}_id"]].index(row[f"{column}_id"])
            )
            if show_misses and places[-1]:
                print(
                    f"    {row['guideline_id']}: {row[column]} is {places[-1] + 1}; first is {found[0]['name']}"
                )
        first, top = np.mean(np.equal(places, 0)), np.mean(np.less(places, 10))
        print(f"  main {column}: first {first:.0%}, top ten {top:.0%} of {len(places)}")


def main():
    with gzip.open(SHARED / "medline/collection.jsonl.gz", "rt", encoding="utf-8") as lines:
        records = list(map(json.loads, lines))
    gold = {record["pmid"]: set(record.pop("mesh")) for record in records}
    with scratch(keep_vectors=True) as folder:
        abstracts, ngc = folder / "abstracts.guidemap", folder / "ngc.guidemap"
        guidemap("import", abstracts, write_records(folder / "records.jsonl", records))
        guidemap("import", abstracts, SHARED / "hierarchies/disease-condition.xml")
        guidemap("import", ngc, SHARED / "ngc-2018.zip")
        for tree in TREES.values():
            guidemap("add-tree", ngc, tree)
        for title, encoder in (("With the encoder", ""), ("From words alone", "off")):
            os.environ["GUIDEMAP_ENCODER"] = encoder
            print(title)
            for hierarchy in ("MeSH", "disease-condition"):
                print(f"  {hierarchy}: {calibration(suggestions(abstracts, hierarchy, 10), gold)}")
            main_subjects(ngc, show_misses="MISSES" in os.environ and not encoder)


if __name__ == "__main__":
    main()
