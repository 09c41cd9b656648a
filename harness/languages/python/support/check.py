"""Compiles the files that are named, runs none, and reports as a C compiler would."""
import sys
import warnings

status = 0
for path in sys.argv[1:]:
    with open(path, "rb") as file, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            compile(file.read(), path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line, column = (max(getattr(error, key, 1) or 1, 1) for key in ("lineno", "offset"))
            print("%s:%d:%d: error: %s" % (path, line, column, getattr(error, "msg", error)))
            status = 1
    for warning in caught:
        print("%s:%d: warning: %s" % (path, warning.lineno, warning.message))
sys.exit(status)
