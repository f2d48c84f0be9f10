"""Shows how `doctor` and `diff` grow with the number of packages, as a Markdown table.

Usage: python benchmarks/scaling.py

It needs Linux, and is offline. The growth leaves out start-up, which is measured with no packages, so 10 is linear.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from crowds import KINDS

SIZES = (0, 300, 3000)
RUNS = 3


def measure(*arguments: object) -> tuple[float, int]:
    """Seconds of CPU time, and the peak memory in MB."""
    with tempfile.TemporaryFile() as output:
        command = [sys.executable, "-m", "envsmith", *map(str, arguments), "--json"]
        process = subprocess.Popen(command, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read().decode()
    if process.returncode not in (0, 1) or "Traceback" in text or "rule-crashed" in text:
        sys.exit(f"{command} failed:\n{text}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024


def main() -> None:
    print("| Input | Command | Start-up | 300 packages | 3,000 packages | Growth |\n|---|---|---|---|---|---|")
    for kind, build in KINDS.items():
        with tempfile.TemporaryDirectory() as folder:
            pairs = [[build(Path(folder, f"{size}-{side}"), size, side) for side in (0, 1)] for size in SIZES]
            for command, sides in (("doctor", 1), ("diff", 2)):
                rounds = [[measure(command, *pair[:sides]) for pair in pairs] for _ in range(RUNS)]
                best = [min(column) for column in zip(*rounds, strict=True)]
                start, small, large = (seconds for seconds, _ in best)
                cells = " | ".join(f"{seconds:.2f} s, {memory} MB" for seconds, memory in best)
                growth = f"{(large - start) / (small - start):.0f}" if small - start > 0.05 else "too small to time"
                print(f"| {kind} | `{command}` | {cells} | {growth} |", flush=True)


if __name__ == "__main__":
    main()
