"""Runs a suite with pytest, and reports as languages/tester.ts lays down."""
import gc

# Importing pytest makes much, and no garbage.
gc.disable()

import ast
import collections
import inspect
import json
import os
import sys
import unittest

# Or sitecustomize.py would hold this script to what a student may import.
sys.argv[0] = "pytest"

import pytest

import gradecase_gradescope as gradescope
import gradecase_imports as imports
from gradecase_failures import failure_of, lacking
from gradecase_imports import WORK


def report(outcome, dumps=json.dumps):
    reports.write(dumps(outcome) + "\n")
    reports.flush()


def about(item):
    test = getattr(item, "function", None)
    file, _, rest = item.nodeid.partition("::")
    base, bracket, parameters = rest.partition("[")
    found = {"file": file, "path": (base.replace("::", "\n") + bracket + parameters).split("\n")}
    title = (getattr(test, "__doc__", None) or "").strip().split("\n")[0]
    if title:
        found["title"] = ("%s %s%s" % (title, bracket, parameters)).strip()
    if hasattr(test, "__weight__"):
        found["weight"] = float(test.__weight__)
    if getattr(test, "__visibility__", getattr(getattr(item, "cls", None), "__visibility__", "visible")) != "visible":
        found.update(source_of(item, file), hidden=True)
    return found


def source_of(item, file):
    """It may be inherited from another file, or wrapped by a decorator that hides where it came from."""
    code = inspect.unwrap(item.function).__code__
    path = code.co_filename if code.co_filename in imports.suite else WORK + file
    spans = [
        (node.name, [min(each.lineno for each in [node, *node.decorator_list]), node.end_lineno])
        for node in ast.walk(imports.tree_of(path))
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
    ]
    named = [lines for name, lines in spans if name == item.originalname]
    own = [lines for _, lines in spans if path == code.co_filename and lines[0] == code.co_firstlineno]
    lines = next((each for each in own if each in named), None) or next(iter(named if len(named) == 1 else own), None)
    if not lines:
        raise pytest.UsageError("The source of the hidden test %s cannot be found. Move it to a hidden suite." % item.name)
    return {"file": path[len(WORK) :], "lines": lines}


def absent_in(item):
    """Merely naming what the student lacks fails a test, since `is not None` and `callable` cannot be made to."""
    test = inspect.unwrap(getattr(item, "function", None))
    values = list(getattr(getattr(item, "callspec", None), "params", {}).values())
    if hasattr(test, "__code__") and any(type(each) is imports.Absent for each in test.__globals__.values()):
        import dis

        values += [test.__globals__.get(each.argval) for each in dis.get_instructions(test) if each.opname == "LOAD_GLOBAL"]
    return next((each.__name__ for each in values if type(each) is imports.Absent), None)


class Reporter:
    def __init__(self):
        self.keys, self.counts, self.compared = {}, collections.Counter(), None

    def pytest_itemcollected(self, item):
        # By number, since pytest's name for a parameter may come from the student's code.
        base = item.nodeid[: len(item.nodeid) - len(item.name)] + getattr(item, "originalname", item.name)
        self.counts[base] += 1
        self.keys[item] = "%s[%d]" % (base, self.counts[base]) if hasattr(item, "callspec") else base
        for node in item.listchain() if plan["runsSkipped"] else []:
            node.own_markers[:] = [each for each in node.own_markers if each.name not in ("skip", "skipif")]

    def pytest_collection_modifyitems(self, items):
        def is_wanted(item):
            code = getattr(getattr(item, "function", None), "__code__", None)
            return self.keys.get(item) in asked if asked else not code or code.co_filename not in imports.students

        items[:] = filter(is_wanted, items)

    def pytest_exception_interact(self, node, call):
        if call.when != "collect":
            return
        failure = failure_of(call.excinfo.value)
        keys = [key for key in asked if key.startswith(node.nodeid + "::")]
        for key in keys:
            report({"key": key, "status": "failed", "path": key.split("::")[1:], "failure": failure})
        if not keys:
            report({"broken": failure})

    def pytest_collectreport(self, report):
        if report.skipped:
            skip_all(report.nodeid)

    def pytest_assertrepr_compare(self, op, left, right):
        self.compared = (left, right)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item):
        result = {"key": self.keys[item], **about(item)}
        report({"started": result["key"]})
        self.outcome, self.has_passed, self.compared = {}, False, None
        missing = absent_in(item)
        gradescope.scores.clear()
        imports.is_testing = True
        ended = yield
        imports.is_testing = False
        if ended.excinfo:
            return
        if missing and self.outcome.get("failure", {}).get("missing") != missing:
            self.outcome = {"status": "failed", "failure": lacking(missing)}
        outcome = self.outcome or {"status": "passed" if self.has_passed else "skipped"}
        # As on Gradescope, the last score that was set stands, even if the test then failed.
        if gradescope.scores and result.get("weight") and not missing:
            result["score"] = min(max(0, float(gradescope.scores[-1])), result["weight"])
            if outcome["status"] == "passed" and result["score"] < result["weight"]:
                outcome = {"status": "failed", "failure": {"message": ""}}
        instead = getattr(getattr(item, "function", None), "__hide_errors__", None)
        if instead and "failure" in outcome:
            outcome["failure"] = {"message": str(instead)}
        report({**result, **outcome})

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call):
        """For set-up, the test, each subtest and tear-down. The first failure is kept."""
        made = (yield).get_result()
        error = call.excinfo and call.excinfo.value
        if isinstance(error, SystemExit):
            os._exit(0)
        # A test that may fail was recorded only because the solution passes it.
        is_excused = asked and hasattr(made, "wasxfail") and error and not isinstance(error, pytest.xfail.Exception)
        if (made.failed or is_excused) and "failure" not in self.outcome:
            failure = failure_of(error, self.compared) if call.excinfo else {"message": str(made.longrepr)}
            self.outcome = {"status": "failed", "failure": failure}
        elif made.skipped and not self.outcome:
            self.outcome = {"status": "skipped"}
        self.has_passed |= made.passed and call.when == "call"

    @pytest.hookimpl(hookwrapper=True)
    def pytest_load_initial_conftests(self):
        # Only now, so that pytest and its plugins have been imported from where they are installed.
        sys.path[:0] = [os.path.normpath(WORK + each) for each in plan["folders"]]
        gc.freeze()
        gc.enable()
        ended = yield
        if ended.excinfo:
            report({"broken": failure_of(ended.excinfo[1])})


def skip_all(file):
    for key in [key for key in asked if key.startswith(file + "::")] if asked else [file]:
        report({"key": key, "status": "skipped", "path": key.split("::")[1:] or [key], "file": file})


def plugins():
    """Those that the course requires, and no others."""
    for name in plan["libraries"]:
        from importlib import metadata

        for package in list(metadata.distributions(name=name))[:1]:
            yield from (word for each in package.entry_points if each.group == "pytest11" for word in ("-p", each.name))


plan = json.loads(sys.argv[1])
del sys.argv[1:]
with open(".gradecase-tests", encoding="utf-8") as tests:
    asked = dict.fromkeys(filter(None, tests.read().split("\n")))
reports = open(".gradecase-reports", "w", encoding="utf-8")
imports.students.update(WORK + path for path in plan["students"])
imports.suite.update(WORK + path for path in plan["suite"])
sys.meta_path.insert(sys.meta_path.index(imports.PathFinder), imports.Finder)
gradescope.install()
if plan["runsSkipped"]:
    unittest.skip = unittest.case.skip = lambda reason: reason if callable(reason) else lambda test: test
os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
options = ["-c", plan["config"] or os.devnull, "--rootdir", WORK, "--confcutdir", WORK, "-s", "--tb=no", "--color=no"]
options += ["--maxfail=0", "--continue-on-collection-errors", "-o", "cache_dir=" + os.path.join(os.environ["TMPDIR"], "pytest")]
options += ["-p", "no:faulthandler", *plugins()]
status = pytest.main(options + [WORK + path for path in plan["tests"]], [Reporter()])
sys.stderr.flush()
# A thread that the student left running is not waited for.
os._exit(int(status))
