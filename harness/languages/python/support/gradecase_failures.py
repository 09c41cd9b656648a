"""Turns what a test raised into a TestFailure of languages/tester.ts."""
import ast
import re
import traceback

import gradecase_imports as imports
from gradecase_imports import WORK, students, suite, tree_of

LACKS = re.compile(r"(?:has no attribute|does not have the attribute|cannot import name|^name) '(\w+)'")
UNFIT = re.compile(r"(\w+)\(\) (?:takes|missing \d+ required|got an unexpected|got multiple)")


def failure_of(error, compared=None):
    # pytest wraps what fails as a file is imported.
    while type(error).__name__ in ("CollectError", "ConftestImportFailure") and (error.__cause__ or error.__context__):
        error = error.__cause__ or error.__context__
    frames = list(traceback.walk_tb(error.__traceback__))
    places = [(frame.f_code.co_filename, line) for frame, line in frames]
    ours = [place for place in places if place[0] in suite or place[0] in students]
    in_suite = bool(ours) and ours[-1][0] in suite
    at = next((place for place in reversed(ours) if place[0] in suite), None)
    failure = {"message": tidy(error)}
    if at:
        failure["at"] = {"file": at[0][len(WORK) :], "line": at[1]}
    missing = missing_in(error) if in_suite or isinstance(error, imports.Lacks) else None
    if missing:
        return {**failure, **lacking(missing, failure["message"] if isinstance(error, TypeError) else "")}
    if in_suite and (isinstance(error, AssertionError) or type(error).__name__ == "Failed"):
        return {**failure, **values_in(at, frames, compared)}
    lines = ['  File "%s", line %d\n' % place for place in ours[-30:] or places[-30:]]
    said = "%s: %s" % (type(error).__name__, failure["message"][:500])
    why = isinstance(error, NameError) and passed_over(missing_in(error) or "")
    said += " (%s)" % why if why else ""
    return {**failure, "message": said, "trace": "".join(lines) + said}


def lacking(name, message=""):
    return {"missing": name, "message": message or passed_over(name)}


def passed_over(name):
    """Says so, if what would have defined this name failed at the top of the student's file."""
    for path, statement, error in imports.failures:
        for node in ast.walk(statement):
            is_set = isinstance(getattr(node, "ctx", None), ast.Store)
            if name == (getattr(node, "id", None) if is_set else getattr(node, "asname", None) or getattr(node, "name", None)):
                why = "asks for input" if isinstance(error, imports.AsksForInput) else "fails with " + type(error).__name__
                return "line %d of %s %s, and was passed over" % (statement.lineno, path[len(WORK) :], why)
    return ""


def tidy(thing, show=str):
    try:
        text = show(thing)
    except Exception:
        text = type(thing).__name__
    return re.sub(r" at 0x[0-9a-f]+|\n *Use -v to get (more|the full) diff", "", text[:10000]).replace(WORK, "")


def missing_in(error):
    if isinstance(error, imports.Lacks):
        return error.args[0]
    text = tidy(error)
    # None, or a list, lacks a method because it is the wrong value.
    is_value = isinstance(error, AttributeError) and re.match(r"'(NoneType|int|float|bool|str|list|tuple|dict|set)' object", text)
    if isinstance(error, (AttributeError, ImportError, NameError)) and not is_value:
        found = LACKS.search(text)
    else:
        found = isinstance(error, TypeError) and UNFIT.search(text)
    return found[1] if found else None


def values_in(at, frames, compared):
    """Neither framework says which side is expected. It is the right one, unless the left looks more like it."""
    for node in ast.walk(tree_of(at[0])):
        if not isinstance(node, (ast.Assert, ast.Call)) or not node.lineno <= at[1] <= node.end_lineno:
            continue
        if isinstance(node, ast.Assert):
            if not (compared and isinstance(node.test, ast.Compare) and [type(op) for op in node.test.ops] == [ast.Eq]):
                continue
            sides, values = [node.test.left, node.test.comparators[0]], compared
        else:
            name = getattr(node.func, "attr", "")
            own = [frame for frame, _ in frames if frame.f_code.co_name == name]
            if not (own and len(node.args) > 1 and re.fullmatch("assert(Almost|List|Tuple|Dict|Set|MultiLine)?Equal", name)):
                continue
            sides, values = node.args[:2], [own[0].f_locals.get(each) for each in own[0].f_code.co_varnames[1:3]]
        actual, expected = values[::-1] if likeness(sides[0]) > likeness(sides[1]) else values
        return {"expected": tidy(expected, repr), "actual": tidy(actual, repr)}
    return {}


def likeness(side):
    words = [getattr(each, "id", getattr(each, "attr", "")) for each in ast.walk(side)]
    return 2 if not any(words) else int(any(re.search("expect|want|correct|approx", word, re.I) for word in words))
