"""Compiles the files that are named, runs none, and reports as a C compiler would.

With --serve it is a `Server` of build-step.ts, and each line is a JSON list of them.
"""
import sys
import warnings


def compiles(paths):
    is_sound = True
    for path in paths:
        with open(path, "rb") as file, warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                compile(file.read(), path, "exec", dont_inherit=True)
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                line, column = (max(getattr(error, key, 1) or 1, 1) for key in ("lineno", "offset"))
                print("%s:%d:%d: error: %s" % (path, line, column, getattr(error, "msg", error)))
                is_sound = False
        for warning in caught:
            print("%s:%d: warning: %s" % (path, warning.lineno, warning.message))
    return is_sound


if sys.argv[1:] != ["--serve"]:
    sys.exit(not compiles(sys.argv[1:]))

import json

for request in sys.stdin:
    print("done" if compiles(json.loads(request)) else "", end="", flush=True)
