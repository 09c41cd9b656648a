"""Makes a case's calls on the modules that are named, as languages/caller.ts lays down. Each case runs in a fork."""
import _ast
import os
import sys
from _json import encode_basestring_ascii as quoted, make_scanner

WORK = os.getcwd()


class Reading:
    """What the scanner needs of a decoder. The json module itself takes longer to import than most cases to run."""

    strict, object_hook, object_pairs_hook, parse_float, parse_int, parse_constant = True, None, None, float, int, float


class Stop(BaseException):
    """The case cannot go on. It holds the report."""


class AsksForInput(BaseException):
    pass


def as_json(data):
    if isinstance(data, str):
        return quoted(data)
    if isinstance(data, list):
        return "[%s]" % ",".join(map(as_json, data))
    if isinstance(data, dict):
        return "{%s}" % ",".join('"%s":%s' % (key, as_json(value)) for key, value in data.items())
    return {None: "null", True: "true", False: "false"}[data]


def report(outcome, marks=True):
    if marks:
        sys.stdout.flush()
        os.write(1, b"\0gradecase\0")
    results.write(as_json(outcome).encode() + b"\n")
    results.flush()


def build(value, is_key=False):
    if isinstance(value, list):
        return (tuple if is_key else list)(build(each, is_key) for each in value)
    if not isinstance(value, dict):
        return value
    if "set" in value:
        return (frozenset if is_key else set)(build(each, True) for each in value["set"])
    if "map" in value:
        return {build(key, True): build(each) for key, each in value["map"]}
    return int(value["int"]) if "int" in value else float(value["float"])


def describe(thing, within=()):
    """By the object's real type, and never by what it says of itself."""
    kind = type(thing)
    if kind.__module__ == "numpy" and hasattr(thing, "tolist"):
        thing = thing.tolist()
        kind = type(thing)
    if thing is None or kind is bool:
        return thing
    if issubclass(kind, str):
        return str.__str__(thing)
    if issubclass(kind, int):
        return {"int": int.__repr__(thing)}
    if issubclass(kind, float):
        return {"float": float.__repr__(thing).replace("inf", "Infinity").replace("nan", "NaN")}
    if id(thing) in within or len(within) > 200:
        return {"other": "itself again"}
    within += (id(thing),)
    if issubclass(kind, dict):
        return {"map": [[describe(key, within), describe(each, within)] for key, each in dict.items(thing)]}
    for base in (list, tuple, set, frozenset):
        if issubclass(kind, base):
            items = [describe(each, within) for each in base.__iter__(thing)]
            return items if base in (list, tuple) else {"set": items}
    return {"other": "%s object" % kind.__name__}


def snake_case(name):
    def starts_word(at):
        before, after = name[at - 1], name[at + 1 : at + 2]
        return at > 0 and name[at].isupper() and before != "_" and (not before.isupper() or after.islower())

    return "".join("_" * starts_word(at) + each.lower() for at, each in enumerate(name)) if name[0].islower() else name


def find(owners, name):
    for owner in owners:
        for spelling in (snake_case(name), name):
            if hasattr(type(owner), spelling) or hasattr(owner, spelling):
                return getattr(owner, spelling)
    raise Stop({"missing": name, "among": [each for owner in owners for each in dir(owner) if each[:2] != "__"]})


def evaluate(part, bound):
    if "value" in part:
        return build(part["value"])
    if "name" in part:
        return bound[part["name"]]
    if "list" in part:
        return [evaluate(each, bound) for each in part["list"]]
    owners = [evaluate(part["on"], bound)] if "on" in part else modules
    found = find(owners, next(part[key] for key in ("function", "class", "method", "field") if key in part))
    if "field" in part:
        return found
    if not callable(found):
        raise Stop({"unfit": "that name holds a value of type %s, and not a function" % type(found).__name__})
    args = [evaluate(each, bound) for each in part["args"]]
    try:
        return found(*args)
    except TypeError as error:
        if error.__traceback__.tb_next:
            raise
        raise Stop({"unfit": str(error)}) from None


def trace_of(error):
    lines, entry = [], error.__traceback__
    while entry:
        lines.append('  File "%s", line %d\n' % (entry.tb_frame.f_code.co_filename, entry.tb_lineno))
        entry = entry.tb_next
    return "".join(lines[-30:]) + "%s: %s" % (type(error).__name__, str(error)[:500])


def run(steps):
    bound = {}
    for step in steps:
        try:
            result = evaluate(step["expression"], bound)
            if "bind" in step:
                bound[step["bind"]] = result
            outcome = {} if "bind" in step else {"returns": describe(result)}
        except Stop as stop:
            return report(stop.args[0])
        except Exception as error:
            types = [each.__name__ for each in type(error).__mro__]
            message = error.args[0] if len(error.args) == 1 and type(error.args[0]) is str else str(error)
            outcome = {"throws": {"types": types, "message": message, "trace": trace_of(error)}}
        report(outcome)


def load(path, failures):
    """A statement at a time, so that a try-out or a prompt at the top of a file costs none of its functions."""
    name = path[:-3].replace("/", ".")
    if name in sys.modules and getattr(sys.modules[name], "__file__", "") == os.path.join(WORK, path):
        return sys.modules[name]
    module = sys.modules[name] = type(sys)(name)
    module.__file__, module.__package__ = os.path.join(WORK, path), name.rpartition(".")[0]
    sys.path.insert(0, os.path.dirname(module.__file__))
    with open(module.__file__, "rb") as file:
        tree = compile(file.read(), module.__file__, "exec", _ast.PyCF_ONLY_AST)
    futures = [each for each in tree.body if getattr(each, "module", "") == "__future__"]
    for statement in tree.body:
        try:
            exec(compile(_ast.Module(futures + [statement], []), module.__file__, "exec"), module.__dict__)
        except BaseException as error:
            asks = isinstance(error, (AsksForInput, EOFError))
            why = "input" if asks else "exit" if isinstance(error, SystemExit) else "error"
            failures.append({"why": why, "trace": trace_of(error)})
    return module


def refuse_input(*_):
    raise AsksForInput


def files():
    found = []
    for top in (WORK, os.environ["TMPDIR"]):
        for folder, _, names in os.walk(top):
            paths = [os.path.join(folder, name) for name in names if not name.startswith(".gradecase-")]
            found.append((folder, [(path, about.st_size, about.st_mtime_ns) for path in paths for about in [os.lstat(path)]]))
    return found


with open(".gradecase-calls", encoding="utf-8") as calls:
    cases = make_scanner(Reading)(calls.read(), 0)[0]
results = open(".gradecase-results", "wb")
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)
paths, sys.argv[:] = sys.argv[1:], sys.argv[1:2]
sys.path[0] = WORK

failures = []
real_input, __builtins__.input = input, refuse_input
modules = [load(path, failures) for path in paths]
__builtins__.input = real_input
# exit() closes it.
sys.stdin = open(os.devnull)
report({"loaded": True, "skipped": failures[0]} if failures else {"loaded": True})

before = files()
for steps in cases:
    finished, tell = os.pipe()
    if os.fork() == 0:
        run(steps)
        report({"done": True}, marks=False)
        os.write(tell, b".")
        os._exit(0)
    os.close(tell)
    status = os.wait()[1]
    if os.WIFSIGNALED(status):
        os.kill(os.getpid(), os.WTERMSIG(status))
    if not os.read(finished, 1) or files() != before:
        os._exit(os.WEXITSTATUS(status))
    os.close(finished)
os._exit(0)
