# Written by `envsmith matrix prove`.
version: 1.8.0
longest_path: 130
sets:
- python: '3.6'
  level: cpu-run
  conda: {_openmp_mutex: '4.5', ca-certificates: 2026.10.18, ld_impl_linux-64: 2.46.1, libffi: 3.4.6, libgcc: 16.2.0,
    libgcc-ng: 16.2.0, libgomp: 16.2.0, liblzma: 5.8.3, liblzma-devel: 5.8.3, libnsl: 2.0.1, libsqlite: 3.53.4, libstdcxx: 16.2.0,
    libstdcxx-ng: 16.2.0, libzlib: 1.3.2, ncurses: '6.6', openssl: 1.1.1w, pip: 21.3.1, python: 3.6.15, python_abi: '3.6',
    readline: '8.3', setuptools: 58.0.4, sqlite: 3.53.4, tk: 8.6.13, wheel: 0.37.1, xz: 5.8.3, xz-gpl-tools: 5.8.3, xz-tools: 5.8.3,
    zstd: 1.5.7}
  wheels: {absl-py: 1.4.0, astor: 0.8.1, bleach: 1.5.0, dataclasses: '0.8', gast: 0.7.0, grpcio: 1.48.2, html5lib: '0.9999999',
    importlib-metadata: 4.8.3, markdown: 3.3.7, numpy: 1.19.5, protobuf: 3.19.6, six: 1.17.0, tensorboard: 1.8.0, tensorflow: 1.8.0,
    termcolor: 1.1.0, typing-extensions: 4.1.1, werkzeug: 2.0.3, zipp: 3.6.0}
