"""Python runs this as it starts. It leaves a program the standard library and what the course offers, on any machine."""
import _weakref
import atexit
import gc
import os
import site
import sys

_work = os.getcwd() + os.sep
_offered = os.environ.pop("GRADECASE_MODULES").split()
sys.path[:] = [each for each in sys.path[1:] if "-packages" not in each and not each.endswith((".egg", ".whl"))]
_standard = list(sys.path)
for _folder in filter(None, os.environ.pop("GRADECASE_LIBRARIES").split(os.pathsep)):
    site.addsitedir(_folder)
del os.environ["PYTHONPATH"]


class _Offer:
    """Libraries may import whatever lies beside them. The program may not."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        if path or name in _offered:
            return None
        frame = sys._getframe(1)
        while frame and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        if not frame or not (frame.f_code.co_filename + os.sep).startswith((_work, sys.argv[0] + os.sep)):
            return None
        from importlib.machinery import PathFinder

        own = [each for each in sys.path if (os.path.abspath(each) + os.sep).startswith(_work)]
        if name not in sys.builtin_module_names and not PathFinder.find_spec(name, own + _standard):
            raise ModuleNotFoundError("No module named %r" % name, name=name)
        return None


if _offered:
    sys.meta_path.insert(0, _Offer)


def _end(main=vars(sys.modules["__main__"]), streams=(sys.stdout, sys.stderr)):
    """Taking the interpreter apart costs more than most cases do. A fork skips that where nothing could tell."""
    try:
        # Python removes __file__ once the script has ended, unless it did so by exit().
        has_status_0 = "__file__" not in main and "__loader__" in main and not hasattr(sys, "last_value")
        is_small = gc.get_stats()[2]["collections"] == _full_collections
        if _is_fork and has_status_0 and is_small and streams == (sys.stdout, sys.stderr) and not _has_last_words():
            for stream in streams:
                stream.flush()
            os._exit(0)
    except BaseException:
        pass
    gc.unfreeze()


def _has_last_words():
    """Whether anything that the program made would run, or be written, as it is freed."""
    made = gc.get_objects()
    kinds = set(map(type, made))
    bases = {base for kind in kinds for base in kind.__mro__} | {each for each in made if type(each) is type}
    watchers = [each.__callback__ for each in made if issubclass(type(each), _weakref.ref)]
    return (
        any("__del__" in vars(each) for each in bases)
        or any(each is not None and getattr(each, "__name__", "") != "_destroy" for each in watchers)
        or not kinds.isdisjoint((_weakref.ProxyType, _weakref.CallableProxyType))
        # The three streams, and the listing's own.
        or len(os.listdir("/proc/self/fd")) != 4
    )


atexit.register(_end)
gc.freeze()
_full_collections = gc.get_stats()[2]["collections"]
# These are still here only in a Python that could not load the library.
if os.environ.pop("GRADECASE_FORK", None):
    del os.environ["LD_PRELOAD"], os.environ["LD_BIND_NOW"]
    os.closerange(63, 64)
# Nothing of the run's has been read yet, so this may return in many forks: see supervisor/preload.c.
_is_fork = os.access("/gradecase/fork-here", os.F_OK)
