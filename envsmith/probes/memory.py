"""How much memory this process holds, and whether a series of such readings shows a leak."""

import os
import sys
from typing import Sequence

PARTS = 5
LEAST_RISE, LEAST_SHARE = 8e6, 0.01


def of_this_process() -> int:
    if sys.platform == "win32":
        import ctypes

        counters = (ctypes.c_size_t * 9)()  # PROCESS_MEMORY_COUNTERS, whose two first fields share one of these
        ctypes.windll.psapi.GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return int(counters[2])  # WorkingSetSize
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss  # the peak, which a leak raises too
    with open("/proc/self/statm") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def keeps_growing(readings: Sequence[int]) -> bool:
    """Caches level off, and garbage comes and goes. Only a leak raises the floor in each later part of a run."""
    count = len(readings)
    floors = [min(readings[count * part // PARTS : count * (part + 1) // PARTS]) for part in range(1, PARTS)]
    return all(later - floor > max(LEAST_RISE, LEAST_SHARE * floor) for floor, later in zip(floors, floors[1:]))
