"""Small inputs, written for the tests."""

import json
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest

from taxonomy.decisions import Shown

SHARED = Path(__file__).resolve().parents[2] / "shared/data"
needs_shared = pytest.mark.skipif(not SHARED.exists(), reason="the shared data is absent")

ASTHMA, STROKE = "D001249", "D020521"

TREE = """<ConceptHierarchy name="Topics">
  <Concept id="heart" name="Heart disease">
    <Concept id="mi" name="Myocardial infarction"><Keyword>heart attack</Keyword></Concept>
    <Concept id="af" name="Atrial fibrillation"/>
  </Concept>
  <Concept id="lung" name="Lung disease">
    <Concept id="D001249" name="Asthma"/>
    <Concept id="pn" name="Pneumonia"/>
  </Concept>
</ConceptHierarchy>"""

GUIDELINES = [
    {"id": "g1", "title": "Care after a heart attack", "year": 2019,
     "abstract": "Aspirin and exercise after myocardial infarction lower the risk of stroke."},
    {"id": "g2", "title": "Asthma in children", "year": 2021,
     "abstract": "Inhaled steroids control asthma and wheezing at school."},
    {"id": "g3", "title": "Pneumonia and COVID-19", "year": 2022,
     "abstract": "Antibiotics treat bacterial pneumonia. Oxygen supports the lung."},
    {"id": "g4", "title": "Anticoagulants in atrial fibrillation", "year": 2018,
     "abstract": "Warfarin prevents stroke in atrial fibrillation of the heart."},
    {"id": "g5", "title": "Severe wheezing in adults", "year": 2020,
     "abstract": "Inhaled steroids and bronchodilators relieve severe asthma."},
]  # fmt: skip


def write_records(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def ngc_xml(fields):
    """An NGC summary from {FieldID: value, or list of values}."""
    body = "".join(
        f'<Field FieldID="{key}" Name="Field {key}">'
        + "".join(f"<FieldValue Value={quoteattr(v)}/>" for v in ([x] if isinstance(x, str) else x))
        + "</Field>"
        for key, x in fields.items()
    )
    return f"<Version><Section>{body}</Section></Version>"


def pick(guideline, concept):
    return guideline, concept, Shown()


def contents(project):
    """Everything that a user can see in a project, for comparing before and after."""
    live = "hierarchy IN (SELECT key FROM live_hierarchies)"
    queries = [
        "SELECT * FROM records WHERE key IN (SELECT record FROM live_roles)",
        *(f"SELECT * FROM {table} WHERE {live}" for table in ("concepts", "edges")),
        *(f"SELECT * FROM live_{table}" for table in ("roles", "hierarchies", "label_sets")),
        *(f"SELECT * FROM {table}" for table in ("decisions", "done", "notes")),
    ]
    return [sorted(project.rows(query), key=repr) for query in queries]
