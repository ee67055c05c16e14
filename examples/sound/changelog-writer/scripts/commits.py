#!/usr/bin/env python3
"""Print the commits between two tags, one a line."""

import argparse
import subprocess
import sys

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("old_tag")
parser.add_argument("new_tag")
tags = parser.parse_args()

command = ["git", "log", "--no-merges", "--format=%h %s", "--end-of-options", f"{tags.old_tag}..{tags.new_tag}"]
sys.exit(subprocess.run(command).returncode)
