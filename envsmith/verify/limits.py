"""How long a step may take, and which cards it may see."""

from envsmith.verify.framework import FrameworkUnderTest
from envsmith.verify.runner import Runner

# Seconds. They are generous, since a slow machine is not a broken one.
DRIVER_LIMIT = 90
STEP_LIMIT = 300
COMPILING_LIMIT = 3600  # compiling a framework's PTX can take over 30 minutes

# The only value that verify ever gives it, so that every probe stays on the cards that a scheduler chose.
NO_GPU = {"CUDA_VISIBLE_DEVICES": "-1"}


def gpu_limit(runner: Runner, member: FrameworkUnderTest) -> float:
    # ROCm's MIOpen compiles each kernel at its first use.
    compiles = member.backend == "rocm" or member.build.may_compile_ptx(runner.facts.get("gpu_architectures", ()))
    return COMPILING_LIMIT if compiles else STEP_LIMIT
