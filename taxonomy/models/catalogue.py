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
    cites: bool = False
    """Whether it uses the headings of cited records."""
    on_demand: bool = False
    """Whether a guideline's scores are the same whichever others are ranked with it."""
    argument: str = ""

    @property
    def module(self) -> str:
        return "taxonomy.models." + self.location.rpartition(".")[0]

    @property
    def revision(self) -> str:
        """It changes with the model's code, so that cached scores are dropped."""
        from taxonomy.cache import source_digest

        return source_digest(self.module)

    def create(self) -> Model:
        kind = getattr(import_module(self.module), self.location.rpartition(".")[2])
        model: Model = kind(*filter(None, [self.argument]))
        return model


DEFAULT_MODEL = "assistant"
MODELS = {
    "assistant": Entry(
        "Assistant",
        "assistant.assistant.Assistant",
        "From the text as a whole",
        learns=True,
        probabilities=True,
        cites=True,
        on_demand=True,
    ),
    "taxsom": Entry("TaxSOM", "taxsom.TaxSom", "Through concepts near it in the tree"),
    "baseline": Entry("Baseline", "taxsom.Baseline", "Through its ancestors’ words"),
    **{
        name: Entry(
            title,
            "strategies.Strategy",
            f"{basis} like records that have it",
            learns=True,
            cites=name[0] == "r",
            argument=name,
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
