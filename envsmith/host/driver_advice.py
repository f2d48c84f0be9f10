"""How to get NVIDIA's driver on each platform."""

from envsmith.model.host import Host
from envsmith.model.platforms import system


def driver_advice(host: Host) -> str:
    """Return one sentence on how to install or update NVIDIA's driver on this host."""
    if system(host.platform) == "macos":
        return "NVIDIA has no driver for current macOS, so use Metal or the CPU here."
    if host.wsl_version == 1:
        return (
            "WSL 1 cannot reach a GPU: run `wsl --set-version DISTRIBUTION 2` in PowerShell, "
            "and install NVIDIA's Windows driver from nvidia.com/drivers."
        )
    if host.platform == "wsl":
        return (
            "Install or update NVIDIA's Windows driver from nvidia.com/drivers, on Windows itself "
            "and never inside WSL, then run `wsl --shutdown` and open WSL again."
        )
    if host.platform == "win-64":
        return "Install or update NVIDIA's driver from nvidia.com/drivers or with the NVIDIA app, then restart Windows."
    return (
        "Install or update NVIDIA's driver with your distribution's package manager "
        "(on Ubuntu: `sudo ubuntu-drivers install`), then reboot."
    )
