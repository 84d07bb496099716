import threading

from taxonomy.decisions import Verdict
from taxonomy.library.assignments import Assignments
from taxonomy.library.library import Library
from tests.samples import pick


def test_the_census_does_not_wait_for_a_worker_that_rests(project, topics, ana):
    assignments = Assignments(Library(project), topics, "Ana")
    resting, woken, waited_in_vain = threading.Event(), threading.Event(), []

    def rest(activity, share):
        resting.set()
        if not woken.wait(10):
            waited_in_vain.append(activity)
            woken.set()

    worker = threading.Thread(target=assignments.census, args=[rest])
    worker.start()
    resting.wait()
    assignments.refresh(ana.decide(topics, [pick("g1", "mi")], Verdict.ACCEPTED).guidelines)
    assert assignments.under("heart").tolist() == [0]
    woken.set()
    worker.join()
    assert not waited_in_vain and assignments.under("heart").tolist() == [0]


def test_a_decision_made_during_a_census_is_in_it(project, topics, ana):
    assignments, reports = Assignments(Library(project), topics, "Ana"), []

    def decide_once_all_is_read(activity, share):
        reports.append(activity)
        if len(reports) == 2:
            assignments.refresh(ana.decide(topics, [pick("g2", "pn")], Verdict.ACCEPTED).guidelines)

    assert assignments.census(decide_once_all_is_read).filed.concepts[1] == ("pn",)
