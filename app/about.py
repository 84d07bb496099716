"""The version, the licence, and whose work Guidemap builds on."""

from PySide6.QtWidgets import QDialog, QWidget

from app.widgets.controls import STRETCH, button, column, label, logo, row
from taxonomy.mesh.edition import CREDIT

_CREDITS = {
    "Data": (
        f"{CREDIT} The assistant’s starter weights were fitted on PubMed records indexed by NLM, "
        "summaries from AHRQ’s National Guideline Clearinghouse, ClinicalTrials.gov, MedQuAD "
        "(CC BY 4.0), EFO and MONDO. The example’s guidelines are fictional, and no medical advice."
    ),
    "Methods": (
        "TaxSOM is by Sona, Avesani and Moskovitch. MeSH from cited references follows Eklund, "
        "Gunnarsson Lorentzen and Nelhans."
    ),
    "Software": (
        "The assistant’s word vectors started from all-MiniLM-L6-v2 (Apache 2.0). The window uses "
        "Qt for Python (LGPL 3.0), unmodified."
    ),
}


def about_dialog(parent: QWidget) -> QDialog:
    from importlib.metadata import version  # It loads the email package.

    dialog = QDialog(parent)
    dialog.setWindowTitle("About Guidemap")
    name = column(
        label("Guidemap", "brand"), label(f"Version {version('guidemap')} · MIT licence", "muted")
    )
    credits = (
        column(label(title, "heading"), label(text, wrap=True), spacing=2)
        for title, text in _CREDITS.items()
    )
    header = row(logo(), name, STRETCH, spacing=14)
    close = row(STRETCH, button("Close", dialog.accept))
    dialog.setLayout(column(header, *credits, close, margins=(24, 20, 24, 16), spacing=14))
    dialog.setFixedSize(520, dialog.heightForWidth(520))
    return dialog
