"""Rebuilds assets/ from the sources in this folder. Run it through scripts/assets."""

import importlib
import sys

STEPS = ["themes", "sounds", "icons", "preview", "fonts", "glyphs"]

steps = sys.argv[1:] or STEPS
for step in steps:
    if step not in STEPS:
        sys.exit(f"There is no step “{step}”. The steps are: {', '.join(STEPS)}.")
for step in steps:
    print(f"Building the {step}", file=sys.stderr)
    importlib.import_module(step).build()
