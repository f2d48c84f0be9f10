#!/opt/env/bin/python -B
"""Runs envsmith's checks in this image, and stops at the first that fails."""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path

from probes.harness import names
from probes.harness.checks import check_frameworks, check_packages, check_python
from probes.harness.runner import STEP_LIMIT, Runner

NO_DEVICE = "A container sees a GPU only if it is started with one, as by `docker run --gpus all`.\n"


def check(backends, packages, use_gpu):
    def report(result):
        print(f"{result.status}  {result.name:<24} {result.detail}", flush=True)
        kind = names.kind(result.name)
        if result.status == "fail" or (result.status == "skip" and kind not in names.OPTIONAL):
            output = runner.outputs.get(result.name, "").splitlines(keepends=True)
            hint = NO_DEVICE if kind in (names.DRIVER, names.GPU_LISTED) else ""
            sys.exit("".join(output[-40:]) + f"{hint}failed: {result.name}")

    runner = Runner([sys.executable], report, None if use_gpu else 3 * STEP_LIMIT)  # a build may run in an emulator
    check_python(runner)
    if not backends:
        check_packages(runner, packages)
    check_frameworks(runner, backends, lambda framework, _: (backends[framework], False), use_gpu)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="envsmith-verify", description=__doc__)
    devices = parser.add_mutually_exclusive_group()
    devices.add_argument("--gpu", action="store_true", help="the GPU and the CPU: the default in an image for a GPU")
    devices.add_argument("--cpu", action="store_true", help="only what needs no GPU, as the build does")
    arguments = parser.parse_args()
    settings = json.loads(Path(__file__).resolve().with_name("settings.json").read_bytes())
    backends = settings["backends"]
    for_gpu = any(backend != "cpu" for backend in backends.values())
    if arguments.gpu and not for_gpu:
        sys.exit("This image is for the CPU. `envsmith dockerfile --gpu` writes one for a GPU.")
    use_gpu = for_gpu and not arguments.cpu
    with tempfile.TemporaryDirectory() as home:  # so that the frameworks leave no caches in the image
        os.environ.update(HOME=home, TMPDIR=home)
        check(backends, settings.get("packages"), use_gpu)
    if for_gpu:
        print("gpu-proven" if use_gpu else "unproven: no kernel ran on a GPU")
    else:
        print("cpu-proven" if backends else "imports-proven")
