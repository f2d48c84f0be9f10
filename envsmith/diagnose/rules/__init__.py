"""The rules of `doctor`. Each is a pure function from a `FrameworkInstall` to findings."""
