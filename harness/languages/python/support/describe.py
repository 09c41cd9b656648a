"""Tells of this interpreter, and of the libraries that are named as arguments. It runs outside the sandbox."""
import json
import os
import site
import sys

del sys.path[0]
base = os.path.realpath(sys.executable)
if not base.startswith(os.path.realpath(sys.base_prefix)):  # A venv that was made with copies.
    base = os.path.join(sys.base_prefix, "bin", "python%d.%d" % sys.version_info[:2])
about = {"path": base, "prefix": sys.base_prefix, "version": "%d.%d.%d" % sys.version_info[:3]}
about.update(folders=[], modules=[], missing=[], packages=[])

if sys.argv[1:]:
    from importlib import machinery, metadata

    places = site.getsitepackages() + [site.getusersitepackages()] + site.getsitepackages([sys.base_prefix])
    folders = about["folders"] = [each for each in dict.fromkeys(places) if os.path.isdir(each)]
    installed = metadata.distributions(path=folders)
    about["packages"] = ["%s %s" % (each.metadata["Name"], each.version) for each in installed]
    about["packages"].sort()
    for name in sys.argv[1:]:
        # The name that installs it, such as pillow, or the name that imports it.
        package = next(iter(metadata.distributions(name=name, path=folders)), None)
        names = [name]
        if package:
            names += (package.read_text("top_level.txt") or "").split()
            names += [file.parts[0].split(".")[0] for file in package.files or []]
        search = folders + sys.path
        found = [each for each in sorted(set(names)) if each and machinery.PathFinder.find_spec(each, search)]
        about["modules" if found else "missing"] += found or [name]

print(json.dumps(about))
