"""The report as JUnit XML: a test for each entry, which passes if its status is the expected one."""

from xml.etree import ElementTree

import click

from warpproof.report import terminal
from warpproof.report.schema import Report, Result
from warpproof.report.wording import printable, shortened, verdict


def _case(result: Result, suite: str) -> ElementTree.Element:
    case = ElementTree.Element("testcase", name=printable(result.name), classname=suite, time=f"{result.seconds:.2f}")
    if result.input_error:
        detail = ElementTree.SubElement(case, "error", type="bad_input", message=shortened(result.reason or ""))
    elif result.status == result.expect:
        detail = ElementTree.SubElement(case, "system-out")
    else:
        message = "; ".join(finding.message for finding in result.findings) or result.reason or verdict(result)
        tag = "error" if result.status == "inconclusive" else "failure"
        detail = ElementTree.SubElement(case, tag, type=result.status, message=shortened(message))
    detail.text = printable(click.unstyle(terminal.describe(result)))
    return case


def to_junit(report: Report, title: str) -> str:
    cases = [_case(result, printable(title)) for result in report.results]
    totals = {
        "tests": str(len(cases)),
        "failures": str(sum(case[0].tag == "failure" for case in cases)),
        "errors": str(sum(case[0].tag == "error" for case in cases)),
        "time": f"{sum(result.seconds for result in report.results):.2f}",
    }
    root = ElementTree.Element("testsuites", totals, name="warpproof")
    ElementTree.SubElement(root, "testsuite", totals, name=printable(title), skipped="0").extend(cases)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'
