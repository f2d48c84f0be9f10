# Written by `envsmith matrix prove`.
version: 1.6.0
longest_path: 156
sets:
- python: '3.8'
  level: cpu-run
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, ld_impl_linux-64: 2.46.1, libffi: 3.7.0, libgcc: 16.2.0,
    libgomp: 16.2.0, liblzma: 5.8.3, liblzma-devel: 5.8.3, libnsl: 2.0.1, libsqlite: 3.54.1, libuuid: 2.42.4, libxcrypt: 4.4.38,
    libzlib: 1.3.2, ncurses: '6.6', openssl: 3.6.5, pip: 24.3.1, python: 3.8.20, python_abi: '3.8', readline: '8.3', setuptools: 59.5.0,
    tk: 8.6.13, wheel: 0.45.1, xz: 5.8.3, xz-gpl-tools: 5.8.3, xz-tools: 5.8.3, zstd: 1.5.7}
  wheels: {future: 1.0.0, numpy: 1.23.5, pillow: 9.5.0, torch: 1.6.0, torchvision: 0.7.0}
