from contextlib import ExitStack

import pytest

from taxonomy.library.labelling import Labeller
from taxonomy.store.database.project import Project
from taxonomy.team.shares import hand_out


@pytest.fixture
def share(project, tmp_path):
    """Hands out a share of the small project, and gives its labeller."""
    with ExitStack() as opened:

        def share(name, guidelines=("g1", "g2", "g3")):
            [path] = hand_out(project, {name: list(guidelines)}, tmp_path / "shares")
            return Labeller(opened.enter_context(Project(path)), name)

        yield share
