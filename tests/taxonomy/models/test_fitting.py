import gzip
import json
import random
import zipfile

import numpy as np
import pytest
from click.testing import CliRunner

from app.cli import main
from taxonomy.guidelines import Text
from taxonomy.mesh.edition import mesh
from taxonomy.models.assistant.assistant import Assistant
from taxonomy.models.assistant.network import sigmoid
from taxonomy.models.assistant.starter import load_starter
from taxonomy.models.snapshot import Document, Snapshot
from taxonomy.progress import silent
from tests.samples import ngc_xml

pytest.importorskip("torch", reason="fitting needs the extra named fit")

SUBJECTS = {
    "Lungs": ("D001249", "D000420"),  # Asthma, Albuterol
    "Brain": ("D020521", "D001241"),  # Stroke, Aspirin
    "Joints": ("D006073", "D000493"),  # Gout, Allopurinol
}


def write_data(folder):
    from safetensors.numpy import save_file

    draw, name = random.Random(0), mesh().name_of
    for file, first, count in (
        ("medline/train", 1000, 210),
        ("medline/citing-train", 2000, 12),
        ("medline/cited", 3000, 12),
        ("teaching/pubmed", 4000, 12),
    ):
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        with gzip.open(folder / f"{file}.jsonl.gz", "wt") as lines:
            for n in range(count):
                condition, drug = headings = list(SUBJECTS.values())[n % 3]
                filler = " ".join(draw.sample(["dose", "trial", "ward", "risk", "year", "cost"], 3))
                record = {
                    "pmid": first + n,
                    "title": f"{name(drug)} in {name(condition)}, part {n}",
                    "abstract": f"We gave {name(drug)} for {name(condition)}: {filler}.",
                    "mesh": headings,
                    "references": [3000 + n % 12],
                    "year": 2010,
                }
                lines.write(json.dumps(record) + "\n")
    (folder / "guidelines").mkdir()
    with (
        zipfile.ZipFile(folder / "ngc-2018.zip", "w") as archive,
        (folder / "guidelines/ngc-train.jsonl").open("w") as key,
    ):
        for n in range(18):
            topic, (condition, drug) = list(SUBJECTS.items())[n // 6]
            fields = {
                161: f"Care of {name(condition)} {n}",
                140: name(condition),
                133: name(drug),
                151: f"Offer {name(drug)}. Fever is rare.",
                113: [topic],
            }
            archive.writestr(f"ngc-{n + 1}.xml", ngc_xml(fields))
            key.write(
                json.dumps(
                    {
                        "id": f"ngc-{n + 1}",
                        "conditions": [condition],
                        "interventions": [drug],
                    }
                )
                + "\n"
            )
    letters = "abcdefghijklmnopqrstuvwxyz"
    pieces = [*letters, *(f"##{a}{b}" for a in letters for b in ("", *letters))]
    (folder / "vocab.txt").write_text("\n".join(pieces))
    table = np.random.default_rng(0).normal(0, 0.05, (len(pieces), 384)).astype(np.float32)
    save_file({"embeddings.word_embeddings.weight": table}, folder / "model.safetensors")


def test_one_command_fits_weights_that_the_assistant_then_uses(tmp_path):
    write_data(data := tmp_path / "material")
    shipped = load_starter().stamp
    result = CliRunner().invoke(
        main, ["fit-starter", str(data), "--start", str(data)], catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    assert load_starter().stamp != shipped and load_starter().arrays["learned"] == 6
    texts = Text("Gout at home", "Gout", "Allopurinol"), Text("Aspirin after a stroke")
    documents = [Document(str(n), text.digest(), text) for n, text in enumerate(texts)]
    found = Assistant().rank(Snapshot(mesh(), documents), 2, silent)
    assert [set(found.ranked(n)) for n in "01"] == [set(SUBJECTS[t]) for t in ("Joints", "Brain")]


def test_a_missing_file_is_named(tmp_path):
    result = CliRunner().invoke(main, ["fit-starter", str(tmp_path)])
    assert result.exit_code == 1 and "train.jsonl.gz: is missing" in result.output


def test_an_ensemble_written_as_one_network_is_calibrated():
    from taxonomy.models.assistant.fitting.ranker import fit_network

    draw = np.random.default_rng(0)
    rows = draw.normal(5, 2, (60_000, 2)).astype(np.float32)
    truth = sigmoid(rows[:, 0] - 7)
    right = draw.random(len(rows)) < truth
    network = fit_network(rows, right, np.ones(len(rows)), (8, 4), silent, epochs=3, members=2)
    assert np.abs(sigmoid(network.logits(rows)) - truth).mean() < 0.015
