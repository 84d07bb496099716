"""One guideline's sections together, as the lines of a checklist."""

from app.panes.reasons import AGAINST, MAY_BE_AGAINST, marks, score_text
from app.review.checklist.lines import Kind, Line
from app.review.checklist.listing import (
    is_another_trees,
    list_first,
    list_given,
    list_more,
    unlisted,
)
from app.review.checklist.section import Section
from app.review.checklist.view import ROW_KEYS
from app.session.training import Training
from app.session.workspace import Workspace
from app.widgets.decision_list import Item
from taxonomy.concepts import MESH
from taxonomy.decisions import Verdict
from taxonomy.models.catalogue import DEFAULT_MODEL, MODELS


class Sheet:
    def __init__(self, workspace: Workspace, training: Training, guideline: str) -> None:
        self.worked_on, self._quoting = workspace.worked_on, workspace.quoting
        names = dict.fromkeys((*self.worked_on, MESH)) if guideline else ()
        self.sections = {name: Section(workspace, training, name, guideline) for name in names}
        self.items: dict[tuple[str, str], Item] = {}
        """By hierarchy and concept: those that have a line."""
        self.is_touched = False
        """Whether she has moved or decided in it."""
        self._keys: dict[tuple[str, str], str] = {}
        self._layout: tuple[int, int] | None = None

    def update(self, top: int, room: int) -> bool:
        """List what is new. Until she has begun, it also follows the room that there is.

        Returns whether it has started afresh.
        """
        sections = list(self.sections.values())
        fresh = [section for section in sections if section.gives_way(is_touched=self.is_touched)]
        if self._layout is None:
            fresh = sections
        else:
            if not self.is_touched and (fresh or self._layout != (top, room)):
                fresh, self._keys = sections, {}
            for section in fresh:
                section.start()
        self._layout = top, room
        if fresh:
            list_first(sections, fresh, top, room - len(self.worked_on))
        else:
            list_given(sections)
        return bool(fresh) and not self.is_touched

    def show_more(self, hierarchy: str) -> list[str]:
        return list_more(list(self.sections.values()), self.sections[hierarchy])

    def lines(self, *, folds: bool) -> list[Line]:
        """Without `folds`, a line that is on show stays there."""
        lines: list[Line] = []
        sections, shown, self.items = list(self.sections.values()), self.items, {}
        for name, section in self.sections.items():
            folded = section.folded()
            items = [
                item
                for item in section.items()
                if not is_another_trees(sections, section, item.concept)
                and (item.concept not in folded or (not folds and (name, item.concept) in shown))
            ]
            self.items |= {(name, item.concept): item for item in items}
            if items or section.is_worked_on:
                more = "More" if folded or any(unlisted(sections, section)) else ""
                more += f" · {len(folded)} folded" * bool(folded)
                lines.append(Line(Kind.HEADING, name, "", _title(section), section.state(), more))
                rows = [self._line(section, item, item.concept in folded) for item in items]
                lines += rows or [Line(Kind.REMARK, name, "", section.why_empty())]
        return lines

    def _line(self, section: Section, item: Item, is_folded: bool) -> Line:
        """A concept keeps the key that it first got, whatever comes or goes above it."""
        subject, filing = (section.name, item.concept), section.assignments
        if subject not in self._keys and len(self._keys) < len(ROW_KEYS):
            self._keys[subject] = ROW_KEYS[len(self._keys)]
        is_indexed = item.concept in filing.indexed(item.guideline)
        verdict, given = filing.verdict(item.guideline, item.concept), marks(filing, item)
        quoted = item.guideline, section.hierarchy, item.concept
        quote = self._quoting.has_looked(*quoted) and self._quoting.quote(*quoted)
        if quote and quote.is_against and AGAINST not in given and verdict is not Verdict.REJECTED:
            given += (MAY_BE_AGAINST,)
        return Line(
            Kind.CONCEPT,
            *subject,
            section.hierarchy.distinct_name(item.concept),
            "indexed" if is_indexed else score_text(item) or "added",
            self._keys.get(subject, ""),
            verdict,
            given,
            section.is_likely(item.concept),
            is_indexed,
            is_folded,
        )


def _title(section: Section) -> str:
    if not section.is_worked_on:
        return f"Also in {section.name}"
    model = "" if section.model == DEFAULT_MODEL else f" · {MODELS[section.model].title}"
    return section.name + model
