# Written by `envsmith matrix prove`.
version: 1.3.1
longest_path: 156
sets:
- python: '3.7'
  level: cpu-run
  conda: {_openmp_mutex: '4.5', ca-certificates: 2026.10.18, ld_impl_linux-64: 2.46.1, libffi: 3.4.6, libgcc: 16.2.0,
    libgcc-ng: 16.2.0, libgomp: 16.2.0, liblzma: 5.8.3, liblzma-devel: 5.8.3, libnsl: 2.0.1, libsqlite: 3.53.4, libstdcxx: 16.2.0,
    libstdcxx-ng: 16.2.0, libzlib: 1.3.2, ncurses: '6.6', openssl: 3.6.5, pip: '24.0', python: 3.7.12, python_abi: '3.7',
    readline: '8.3', setuptools: 59.5.0, sqlite: 3.53.4, tk: 8.6.13, wheel: 0.42.0, xz: 5.8.3, xz-gpl-tools: 5.8.3, xz-tools: 5.8.3,
    zstd: 1.5.7}
  wheels: {numpy: 1.21.6, pillow: 8.4.0, six: 1.17.0, torch: 1.3.1, torchvision: 0.4.2}
