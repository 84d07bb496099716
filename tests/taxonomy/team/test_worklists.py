from taxonomy.decisions import Verdict
from taxonomy.library.labelling import Labeller
from taxonomy.mesh.edition import mesh, ngc_tree
from taxonomy.progress import silent
from taxonomy.team.worklists import left_in_mesh
from tests.samples import pick

ASTHMA, ASPIRIN = "D001249", "D001241"


def test_only_disputes_on_headings_that_the_hierarchy_lacks_are_left_in_mesh(project, ana):
    ben, diseases = Labeller(project, "Ben"), ngc_tree("Disease/Condition")
    agreed = [pick("g1", ASPIRIN), pick("g2", ASPIRIN)]
    ana.decide(mesh(), [*agreed, pick("g2", ASTHMA), pick("g3", ASPIRIN)], Verdict.ACCEPTED)
    ben.decide(mesh(), agreed, Verdict.ACCEPTED)
    assert left_in_mesh(project, diseases, mesh(), silent) == 0
    ben.decide(mesh(), [pick("g2", ASTHMA), pick("g3", ASPIRIN)], Verdict.REJECTED)
    assert left_in_mesh(project, diseases, mesh(), silent) == 1
