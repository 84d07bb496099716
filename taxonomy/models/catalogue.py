"""The interface that all models share, and the models by name. Each loads at first use."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol

from taxonomy.progress import Progress

if TYPE_CHECKING:
    from taxonomy.models.scores import Scores
    from taxonomy.models.snapshot import Snapshot


class Model(Protocol):
    def rank(self, snapshot: "Snapshot", depth: int, progress: Progress) -> "Scores":
        """Train, and keep the best `depth` concepts for each guideline.

        The same snapshot gives the same scores. `progress` is called often enough to cancel.
        """


class Entry(NamedTuple):
    title: str
    location: str
    basis: str
    """The reason to give for a suggestion whose own words are not in the text."""
    learns: bool = False
    """Whether labels change its scores."""
    probabilities: bool = False
    """Whether its scores may be shown as percentages."""
    encodes: bool = False
    """Whether it uses the sentence encoder's vectors."""
    cites: bool = False
    """Whether it uses the headings of cited records."""
    argument: str = ""
    revision: int = 1
    """Raise it when the model's results change, so that cached scores are dropped."""

    def create(self) -> Model:
        module, _, name = self.location.rpartition(".")
        model: Model = getattr(import_module(f"taxonomy.models.{module}"), name)(
            *filter(None, [self.argument])
        )
        return model


DEFAULT_MODEL = "assistant"
MODELS = {
    "assistant": Entry(
        "Assistant",
        "assistant.assistant.Assistant",
        "From the text as a whole",
        learns=True,
        probabilities=True,
        encodes=True,
        cites=True,
        revision=2,
    ),
    "taxsom": Entry("TaxSOM", "taxsom.TaxSom", "Through concepts near it in the tree", revision=2),
    "baseline": Entry("Baseline", "taxsom.Baseline", "Through its ancestors’ words", revision=2),
    **{
        name: Entry(
            title,
            "strategies.Strategy",
            f"{basis} like records that have it",
            learns=True,
            cites=name[0] == "r",
            argument=name,
            revision=2,
        )
        for name, title, basis in (
            ("a1", "Title (A1)", "Titled"),
            ("a2", "Abstract (A2)", "Worded"),
            ("a3", "Title and abstract (A3)", "Worded"),
            ("r1", "References (R1)", "Cites"),
            ("r2", "References, word2vec (R2)", "Cites"),
            ("r3", "References, fastText (R3)", "Cites"),
        )
    },
}
