"""What `--help` shows under each command. A test checks that every line parses."""

EXAMPLES = {
    "create": ["create", "create thesis --gpu -f environment.yml --kernel", "create --torch latest"],
    "plan": ['plan --platform win-64 --card "GTX 1070"', "plan --tensorflow latest --torch latest"],
    "lock": [
        "lock -f environment.yml --gpu --platform linux-64 --platform osx-arm64",
        "lock --python 3.13",
        "lock --check",
    ],
    "verify": ["verify thesis --gpu", "verify thesis --bench --soak 300"],
    "doctor": ["doctor thesis", 'doctor environment.yml --card "RTX 3060"'],
    "explain": ["explain train.log"],
    "repair": ["repair thesis", 'repair thesis --check "python train.py"', "repair environment.yml -o mended.yml"],
    "add": ["add thesis pandas conda-forge::ffmpeg", "add thesis -e ./my-project"],
    "drop": ["drop thesis pandas"],
    "upgrade": ["upgrade thesis pandas"],
    "sync": ["sync thesis --lock conda-lock.yml"],
    "undo": ["undo thesis"],
    "diff": ["diff thesis conda-lock.yml"],
    "run": ["run thesis -- python train.py", "run thesis --device 1 --watch -- python train.py"],
    "kernel": ["kernel thesis"],
    "dockerfile": ["dockerfile --gpu -f environment.yml -o image", "dockerfile thesis --project . --compose"],
    "fetch": ["fetch --lock conda-lock.yml --platform linux-64"],
    "cache": ["cache", "cache prune"],
    "cache prune": ["cache prune --all"],
    "list": ["list"],
    "remove": ["remove thesis"],
    "host": ["host", "host --json"],
    "matrix": ["matrix --platform win-64 --gpu", "matrix --torch latest --backend cuda"],
    "matrix prove": ["matrix prove --torch 2.7 --platform linux-64"],
    "matrix check": ["matrix check --write"],
}


def epilog(command: str) -> str:
    lines = (f"envsmith {line}" for line in EXAMPLES[command])
    return "\n\n".join(["Examples:", *lines])
