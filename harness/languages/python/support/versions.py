"""Lists the packages that give the named modules, and those that they need. It runs outside the sandbox."""
import json
import os
import re
import sys

del sys.path[0]
from importlib import machinery, metadata

folders, names = json.loads(sys.argv[1]), sys.argv[2:]
found, wanted = {}, []


def by_name(name):
    return next(iter(metadata.distributions(name=name, path=folders)), None)


def gives(package, module):
    tops = (package.read_text("top_level.txt") or "").split()
    return module in tops or any(file.parts[0].split(".")[0] == module for file in package.files or [])


for name in names:
    package = by_name(name) or next((each for each in metadata.distributions(path=folders) if gives(each, name)), None)
    if package:
        wanted.append(package)
        continue
    for folder in folders:
        if machinery.PathFinder.find_spec(name, [folder]):  # It was copied in by hand.
            found.setdefault(name, {"name": name, "folder": folder, "isPublished": False})

for package in wanted:
    name = re.sub(r"[-_.]+", "-", package.metadata["Name"]).lower()
    if name in found:
        continue
    # conda builds from folders of its own.
    is_published = not package.read_text("direct_url.json") or "conda" in (package.read_text("INSTALLER") or "")
    folder = os.fspath(package.locate_file(""))
    found[name] = {"name": name, "version": package.version, "folder": folder, "isPublished": is_published}
    # One with a condition is an extra, or is for some systems alone.
    needed = [re.match(r"[\w.-]+", line).group() for line in package.requires or [] if ";" not in line]
    wanted += filter(None, map(by_name, needed))

print(json.dumps([found[name] for name in sorted(found)]))
