"""Imports a student's files for a suite, so that a slip at the top of one, or a name that it lacks, costs no other test."""
import ast
import builtins
import functools
import os
import sys
from importlib.machinery import PathFinder, SourceFileLoader

WORK = os.getcwd() + os.sep
students, suite = set(), set()
# What went wrong at the top of the student's files.
failures = []
is_testing = False
real_input = input


class AsksForInput(BaseException):
    pass


class Lacks(BaseException):
    """No Exception, or a test that expects any of those would pass."""


class Absent:
    """What a suite gets when it imports a name that the student lacks. A test fails as soon as it uses it."""

    def __init__(self, name):
        self.__name__ = name

    def use(self, *args, **named):
        if is_testing:
            raise Lacks(self.__name__)
        return self

    __call__ = __getitem__ = __eq__ = __ne__ = __lt__ = __gt__ = __add__ = __sub__ = __mul__ = use
    __hash__ = object.__hash__

    def __iter__(self):
        raise Lacks(self.__name__)

    def __bool__(self):
        self.use()
        return False

    def __mro_entries__(self, bases):
        return (type(self.__name__, (), {"__new__": lambda *args, **named: iter(self)}),)

    def __getattr__(self, name):
        # pytest looks for its own marks on everything in a test file.
        if name.startswith(("_", "pytest")):
            raise AttributeError(name)
        return self.use()


@functools.lru_cache(None)
def tree_of(path):
    with open(path, "rb") as file:
        return ast.parse(file.read(), path)


def imports_names(frame, statements):
    path = frame.f_code.co_filename
    return path in suite and any(
        isinstance(each, ast.ImportFrom) and each.lineno <= frame.f_lineno <= each.end_lineno for each in statements(tree_of(path))
    )


def importer():
    frame = sys._getframe(2)
    while frame.f_back and "importlib" in frame.f_code.co_filename:
        frame = frame.f_back
    return frame


class Module(type(sys)):
    def __getattr__(self, name):
        # Not within `try`, where the suite has its own plan.
        if name[:2] != "__" and imports_names(sys._getframe(1), lambda tree: tree.body):
            return Absent(name)
        raise AttributeError("module %r has no attribute %r" % (self.__name__, name))


def refuse_input(*_):
    raise AsksForInput("Your file asks for input as it is imported.")


class Loader(SourceFileLoader):
    def create_module(self, spec):
        return Module(spec.name)

    def exec_module(self, module):
        """A statement at a time, as in driver.py. A test that imports a whole file in order to run it sees its errors."""
        forgives = not is_testing or imports_names(importer(), ast.walk)
        body = tree_of(self.path).body
        futures = [each for each in body if getattr(each, "module", "") == "__future__"]
        # Alone, any string would be taken for the docstring.
        body = [each for each in body if each is body[0] or not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))]
        own_input = builtins.input
        if own_input is real_input and sys.stdin is sys.__stdin__:
            builtins.input = refuse_input
        try:
            for statement in body:
                try:
                    exec(compile(ast.Module(futures + [statement], []), self.path, "exec"), vars(module))
                except BaseException as error:
                    forgives = forgives or isinstance(error, AsksForInput)
                    if not forgives:
                        raise
                    failures.append((self.path, statement, error))
        finally:
            if builtins.input is refuse_input:
                builtins.input = own_input
            # exit() closes it.
            if getattr(sys.stdin, "closed", False):
                sys.stdin = sys.__stdin__ = open(os.devnull)


class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        spec = PathFinder.find_spec(name, path)
        if not spec or spec.origin not in students:
            return None
        # A student's code.py is not the one that pytest means.
        if not path and not importer().f_code.co_filename.startswith(WORK):
            others = [each for each in sys.path if not (os.path.abspath(each) + os.sep).startswith(WORK)]
            theirs = PathFinder.find_spec(name, others)
            if theirs:
                return theirs
        spec.loader = Loader(name, spec.origin)
        return spec
