"""The platforms and back ends that envsmith knows, and their names in other tools."""

from typing import Literal, get_args

Platform = Literal["linux-64", "linux-aarch64", "wsl", "win-64", "osx-arm64", "osx-64"]
Backend = Literal["cuda", "metal", "rocm", "directml", "cpu"]  # best first

PLATFORMS: tuple[Platform, ...] = get_args(Platform)
BACKENDS: tuple[Backend, ...] = get_args(Backend)
BACKEND_TITLES: dict[Backend, str] = {
    "cuda": "CUDA",
    "metal": "Metal",
    "rocm": "ROCm",
    "directml": "DirectML",
    "cpu": "CPU",
}


def subdir(platform: Platform) -> Platform:
    """conda's name for the platform. WSL runs Linux packages."""
    return "linux-64" if platform == "wsl" else platform


def system(platform: Platform) -> Literal["linux", "windows", "macos"]:
    """The operating system whose binaries the platform runs."""
    if platform == "win-64":
        return "windows"
    return "macos" if platform.startswith("osx") else "linux"


def machine(platform: Platform) -> str:
    """The processor's name, as `platform.machine()` gives it there."""
    return {"linux-aarch64": "aarch64", "osx-arm64": "arm64", "win-64": "AMD64"}.get(platform, "x86_64")


def markers(platform: Platform, python: str) -> dict[str, str]:
    """PEP 508 marker values for a CPython version (X.Y or X.Y.Z) on the platform."""
    parts = [*python.split("."), "0"][:3]
    os_name, sys_platform, platform_system = {
        "linux": ("posix", "linux", "Linux"),
        "windows": ("nt", "win32", "Windows"),
        "macos": ("posix", "darwin", "Darwin"),
    }[system(platform)]
    return {
        "implementation_name": "cpython",
        "implementation_version": ".".join(parts),
        "os_name": os_name,
        "platform_machine": machine(platform),
        "platform_python_implementation": "CPython",
        "platform_release": "0",
        "platform_system": platform_system,
        "platform_version": "",
        "python_full_version": ".".join(parts),
        "python_version": ".".join(parts[:2]),
        "sys_platform": sys_platform,
    }
