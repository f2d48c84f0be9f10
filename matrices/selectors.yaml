# The platforms that each word of a selector stands for, as in `- cudnn  # [linux64 or win]`.
# Source: "Preprocessing selectors" in conda-build's documentation.
linux: [linux-64, linux-aarch64, linux-ppc64le]
linux64: [linux-64]
aarch64: [linux-aarch64]
ppc64le: [linux-ppc64le]
osx: [osx-64, osx-arm64]
osx64: [osx-64]
arm64: [osx-arm64]
win: [win-64]
win64: [win-64]
unix: [linux-64, linux-aarch64, linux-ppc64le, osx-64, osx-arm64]
x86_64: [linux-64, osx-64, win-64]
