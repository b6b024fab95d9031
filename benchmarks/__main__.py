"""`make bench` runs every benchmark, each in its own process. `python -m benchmarks NAME...` runs some."""

import subprocess
import sys
from pathlib import Path

SUPPORT = ("__main__", "floor", "tables")

folder = Path(__file__).parent
names = sys.argv[1:] or sorted(path.stem for path in folder.glob("*.py") if path.stem not in SUPPORT)
failures = 0
for name in names:
    print(f"\n== {name} ==", flush=True)
    failures += (
        subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], cwd=folder.parent).returncode != 0
    )
sys.exit(failures)
