# Shows where a list of packages was made. The values are regular expressions.
# The keys are platforms; "linux" and "osx" show the system but not the processor.

# Packages that are installed on one platform only.
packages:
  win-64: vc|vc14_runtime|vs20.._runtime|ucrt|m2w64-.*|(py)?winpty|pywin32|wincertstore|tensorflow-intel
  linux: _libgcc_mutex|lib(gcc|stdcxx)-ng|nvidia-nccl-cu..|python-apt|systemd-python|command-not-found
  linux-64: ld_impl_linux-64
  linux-aarch64: ld_impl_linux-aarch64|tensorflow-cpu-aws|tensorflow-aarch64
  osx: appnope|libcxx|python.app|pyobjc-core|tensorflow-macos|tensorflow-metal
  osx-arm64: tensorflow-deps

# A conda build string has a hash of the platform and the compiler, which many packages share. These tell Macs apart.
builds:
  osx-arm64: h(3422bc3|93a5062|d037594|4653dfc|f0a4a13|60d57d3|ce30654)_
  osx-64: h(10d778d|500dc9f|033912b|8857fd0|0dc7051|694c41f|1de35cc)_

# The start of an environment's path.
prefixes:
  win-64: '[A-Za-z]:[\\/]'
  osx-arm64: /opt/homebrew/
  osx: /Users/
  linux: /(home|root)/

# Where conda packages were built, as `pip freeze` shows it. Other builders also make packages that run anywhere.
build_folders:
  win-64: 'file:///[A-Za-z]:/'
  osx: file:///Users/runner/

# Names of packages that people do not ask for, but that nearly anything installs. They mark a complete listing.
incidental: [
  openssl, ca-certificates, sqlite, libsqlite, tk, zlib, libzlib, libffi, xz, vc, readline, ncurses,
  astor, astunparse, gast, google-pasta, opt-einsum, termcolor, wrapt, certifi, idna, urllib3, markupsafe,
]
