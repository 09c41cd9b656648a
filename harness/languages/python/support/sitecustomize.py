"""Python runs this as it starts. It leaves a program the standard library and what the course offers, on any machine."""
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
