"""Training on 34,229 records, from the command line."""

import gzip
import json
import resource
import shutil

from taxonomy.cache import cache_folder
from tests.benchmarks.timing import guidemap, report, scratch, timed
from tests.samples import SHARED, write_records


def main():
    with gzip.open(SHARED / "medline/collection.jsonl.gz", "rt", encoding="utf-8") as lines:
        records = [json.loads(line) | {"mesh": []} for line in lines]
    with scratch() as folder:
        path, suggest = (
            folder / "p.guidemap",
            ("suggest", folder / "p.guidemap", "--hierarchy", "MeSH"),
        )
        guidemap("import", path, write_records(folder / "records.jsonl", records))
        report(
            "import the records",
            timed(guidemap, "import", path, SHARED / "medline/train.jsonl.gz", "--as", "training"),
        )
        report("read them, train and suggest for 1,136", timed(guidemap, *suggest))
        shutil.rmtree(cache_folder("scores"))
        report("train and suggest again, with the texts indexed", timed(guidemap, *suggest))
        print(
            f"peak memory {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2**20:.1f} GB"
        )


if __name__ == "__main__":
    main()
