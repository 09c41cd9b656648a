"""Stands in for the parts of gradescope-utils that tests import, whether or not it is installed."""
import functools
import os
import sys

WORK = os.getcwd()
# What the running test has given to set_score.
scores = []


def marks(**attributes):
    def decorate(test):
        for name, value in attributes.items():
            setattr(test, "__%s__" % name, value)
        return test

    return decorate


def passes(keyword, callback, **attributes):
    def decorate(test):
        @functools.wraps(test)
        def wrapper(*args, **named):
            return test(*args, **{**named, keyword: callback})

        return marks(**attributes)(wrapper)

    return decorate


def check_submitted_files(paths, base=WORK):
    base = base.replace("/autograder/submission", WORK)
    return [path for path in paths if not os.path.isfile(os.path.join(base, path))]


def install():
    decorators = {
        "weight": lambda val: marks(weight=val),
        "number": lambda val: marks(number=str(val)),
        "visibility": lambda val: marks(visibility=val),
        "hide_errors": lambda val="Test failed": marks(hide_errors=val),
        "tags": lambda *args: marks(tags=args),
        "partial_credit": lambda val: passes("set_score", scores.append, weight=val),
        "leaderboard": lambda column_name, sort_order="desc": passes("set_leaderboard_value", lambda value: None),
    }
    for name, contents in {
        "": {},
        ".autograder_utils": {},
        ".autograder_utils.decorators": decorators,
        ".autograder_utils.files": {"check_submitted_files": check_submitted_files, "SUBMISSION_BASE": WORK},
        # Imported for a run_tests.py or a main block, neither of which is run.
        ".autograder_utils.json_test_runner": {"JSONTestRunner": None},
    }.items():
        module = sys.modules["gradescope_utils" + name] = type(sys)("gradescope_utils" + name)
        vars(module).update(contents, __path__=[])
        parent, _, own = module.__name__.rpartition(".")
        if parent:
            setattr(sys.modules[parent], own, module)
