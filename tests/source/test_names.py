"""A name means one thing."""

import re
from collections import defaultdict

from harness import ROOT, equal


def test_no_two_types_share_a_name():
    places = defaultdict(list)
    for path in (path for top in ("interp", "lib") for path in (ROOT / top).glob("*/**/*.[ch]")):
        for names in re.findall(r"^(?:\} (\w+);|typedef \w+ \{.*\} (\w+);|struct (\w+) \{)", path.read_text(), re.M):
            places["".join(names)].append(str(path.relative_to(ROOT)))
    del places["Typesetter"]  # one interface, which each front end implements
    assert len(places) > 100
    equal({name: paths for name, paths in places.items() if len(paths) > 1}, {})
