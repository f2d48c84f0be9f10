#!/opt/env/bin/python -B
"""Runs envsmith's probes in this image, and stops at the first that fails."""

# It needs only the standard library, of Python 3.6 up.
import argparse
import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from probes.steps import MARK

HERE = Path(__file__).resolve().parent
NO_GPU = {"CUDA_VISIBLE_DEVICES": "-1"}
NO_DEVICE = "A container sees a GPU only if it is started with one, as by `docker run --gpus all`.\n"


def run(probe, steps, settings, seconds, variables):
    """Run steps in one process, and return the facts that they learned."""
    facts = {}
    with tempfile.TemporaryDirectory() as folder:
        job = {"probe": probe, "steps": steps, "passed": [], "settings": settings}
        Path(folder, "job.json").write_text(json.dumps(job))
        process = subprocess.Popen(
            [sys.executable, "-u", str(HERE / "probes" / "run.py"), "job.json"],
            stdin=subprocess.PIPE,  # the probe ends when this closes
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=folder,
            env={**os.environ, "HOME": folder, "TMPDIR": folder, "PYTHONIOENCODING": "utf-8", **variables},
            start_new_session=True,
        )
        lines, output = queue.Queue(), []
        threading.Thread(target=relay, args=(process, lines), daemon=True).start()
        try:
            for step in steps:
                status, detail = next_result(lines, seconds, output, facts)
                print(f"{status}  {step['name']:<24} {detail}", flush=True)
                if status == "fail" or (status == "skip" and not step["optional"]):
                    hint = NO_DEVICE if step["method"] in ("driver", "list_gpus") else ""
                    sys.exit("".join(output[-40:]) + f"{hint}failed: {step['name']}")
        finally:
            process.stdin.close()
            process.kill()
            process.wait()
    return facts


def relay(process, lines):
    """The output's lines, and then the exit status."""
    for line in process.stdout:
        lines.put(line.decode(errors="replace"))
    lines.put(process.wait())


def next_result(lines, seconds, output, facts):
    while True:
        try:
            line = lines.get(timeout=seconds)
        except queue.Empty:
            return "fail", f"hung, and was stopped after {seconds} s"
        if isinstance(line, int):
            return "fail", f"crashed with status {line}"
        before, mark, after = line.partition(MARK)
        output.append(before)
        event = json.loads(after) if mark else {"event": "doing"}
        facts.update(event.get("facts", {}))
        if event["event"] not in ("doing", "facts"):
            return event["event"], event["text"]


def check_framework(plan, steps, on_gpu):
    """Returns the settings of its probe."""
    name, backend, seconds = steps["name"], steps["backend"], plan["seconds"]
    on_gpu = on_gpu and backend != "cpu"
    settings = {"framework": name, "backend": backend, "has_card": False, "on_gpu": on_gpu, "driver_passed": False}
    settings.update(gpu_architectures=[], gpu_ordinals=[])
    found = run("installation", steps["installed"], settings, seconds["cpu"], {})
    settings["build"] = {**plan["build"], **found["build"]}
    if backend == "cuda":
        settings.update(run("cuda", steps["cuda" if on_gpu else "libraries"], settings, seconds["gpu"], {}))
    if on_gpu:
        kepler = min(settings["gpu_architectures"], default=50) < 50  # cuBLAS has no float16 there
        wanted = [step for step in steps["gpu"] if not (kepler and step["method"] == "mixed_precision")]
        run(name, wanted, settings, seconds["gpu"], {})
    run(name, steps["cpu"], settings, seconds["cpu"], NO_GPU)
    return settings


def main():
    parser = argparse.ArgumentParser(prog="envsmith-verify", description=__doc__)
    devices = parser.add_mutually_exclusive_group()
    devices.add_argument("--gpu", action="store_true", help="the GPU and the CPU: the default in an image for a GPU")
    devices.add_argument("--cpu", action="store_true", help="only what needs no GPU, as the build does")
    given, plan = parser.parse_args(), json.loads((HERE / "checks.json").read_bytes())
    for_gpu = plan["backend"] != "cpu"
    if given.gpu and not for_gpu:
        sys.exit("This image is for the CPU. `envsmith dockerfile --gpu` writes one for a GPU.")
    on_gpu = for_gpu and not given.cpu
    settings = {steps["name"]: check_framework(plan, steps, on_gpu) for steps in plan["frameworks"]}
    for each in plan["together"]:
        members = {"members": [settings[name] for name in each["order"]]}
        run("together", each["steps"], members, plan["seconds"]["gpu"], {} if on_gpu else NO_GPU)
    print("gpu-proven" if on_gpu else "unproven: no kernel ran on a GPU" if for_gpu else "cpu-proven")


if __name__ == "__main__":
    main()
