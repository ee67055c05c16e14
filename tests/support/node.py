"""Node, for the `skills` installer and for JavaScript's regular expressions."""

import os
from importlib.util import find_spec
from pathlib import Path

# The installer needs Node 22. Playwright, a development dependency, brings one on every system.
NODE = Path(find_spec("playwright").origin).parent / "driver" / ("node.exe" if os.name == "nt" else "node")
