"""The result of `test` as JUnit XML: one test for each case, and one for the gain."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from skillgauge.model.behaviour import BehaviourReport, CaseResult
from skillgauge.reports.behaviour import describe_gain
from skillgauge.reports.styled import inert
from skillgauge.rubrics.behaviour_bars import gain_reaches

_NOT_XML = dict.fromkeys((0xFFFE, 0xFFFF), 0xFFFD)


def render_junit(report: BehaviourReport, min_gain: float | None = None) -> bytes:
    """What could not be decided is an error, never a skipped test, which CI would show as a success."""
    root = Element("testsuites")
    suite = _add(root, "testsuite", name=report.skill, timestamp=report.ran_at.removesuffix("Z"))
    for case in report.cases:
        _add_case(suite, report, case)
    if report.stopped:
        _add(
            _add(suite, "testcase", classname=report.skill, name="all runs"), "error", message=report.stopped
        )
    if report.summary.gain is not None:
        _add_gain(suite, report, min_gain)
    for element in (root, suite):
        for key, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(key, str(len(suite.findall(f".//{tag}"))))
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _add_case(suite: Element, report: BehaviourReport, case: CaseResult) -> None:
    own = [run for run in case.runs if run.arm == "with_skill"]
    seconds = f"{sum(run.seconds for run in own):.2f}"
    test = _add(
        suite,
        "testcase",
        classname=report.skill,
        name=case.id,
        file=case.file,
        line=str(case.line),
        time=seconds,
    )
    if not case.passed:
        problem = _add(test, "error" if case.passed is None else "failure", message=case.reason or "")
        problem.text = "\n".join(
            _text(f"run {run.number}: {grade.text}: {grade.evidence}")
            for run in own
            for grade in run.grades
            if not grade.passed
        )


def _add_gain(suite: Element, report: BehaviourReport, min_gain: float | None) -> None:
    test, summary = _add(suite, "testcase", classname=report.skill, name="gain"), report.summary
    message = f"{summary.verdict}: {describe_gain(report)}"
    is_enough = summary.verdict != "hurts" if min_gain is None else gain_reaches(summary, min_gain)
    if is_enough:
        _add(test, "system-out").text = message
    else:
        _add(test, "error" if is_enough is None else "failure", message=message)


def _add(parent: Element, tag: str, /, **attributes: str) -> Element:
    return SubElement(parent, tag, {key: _text(value) for key, value in attributes.items()})


def _text(text: str) -> str:
    return inert(text).translate(_NOT_XML)
