"""Shows how `plan -f FOLDER` grows with the number of files, as a Markdown table.

Usage: python benchmarks/project_scaling.py

It needs Linux, and is offline. Each file has 200 lines.
"""

import tempfile
from pathlib import Path

from scaling import RUNS, measure

SIZES = (1, 500, 5000)
HEAD = "import os\n\nimport numpy as np\nimport torch\nfrom torch import nn\n"
BLOCK = '''

class Block{number}(nn.Module):
    """A residual block."""

    def __init__(self, width):
        super().__init__()
        self.layer = nn.Linear(width, width * {number})

    def forward(self, x):
        if os.environ.get("DEBUG"):
            print(np.mean(x.numpy()))
        return x + torch.relu(self.layer(x))
'''


def main() -> None:
    text = HEAD + "".join(BLOCK.format(number=number) for number in range(15))
    print("| Files | CPU time | Memory |\n|---|---|---|")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            for number in range(size):
                path = Path(folder, f"part{number // 50}", f"module{number}.py")
                path.parent.mkdir(exist_ok=True)
                path.write_text(text)
            seconds, memory = min(measure("plan", "--platform", "linux-64", "-f", folder) for _ in range(RUNS))
            print(f"| {size:,} | {seconds:.2f} s | {memory} MB |", flush=True)


if __name__ == "__main__":
    main()
