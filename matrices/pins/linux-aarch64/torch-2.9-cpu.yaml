# Written by `envsmith matrix prove`.
version: 2.9.1
longest_path: 120
sets:
- python: '3.14'
  level: linked
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, icu: '78.3', ld_impl_linux-aarch64: 2.46.1,
    libexpat: 2.8.5, libffi: 3.5.2, libgcc: 16.2.0, libgomp: 16.2.0, liblzma: 5.8.3, libmpdec: 4.0.0, libsqlite: 3.53.4,
    libstdcxx: 16.2.0, libuuid: 2.42.4, libzlib: 1.3.2, ncurses: '6.6', openssl: 3.6.5, pip: 26.2.1, python: 3.14.4, python_abi: '3.14',
    readline: '8.3', tk: 8.6.13, tzdata: 2026c, zstd: 1.5.7}
  wheels: {filelock: 4.7.0, fsspec: 2026.9.0, jinja2: 3.1.6, markupsafe: 3.0.4, mpmath: 1.3.0, networkx: '3.7', numpy: 2.5.5,
    pillow: 13.0.0, setuptools: 84.2.1, sympy: 1.14.0, torch: 2.9.1, torchaudio: 2.9.1, torchvision: 0.24.1, typing-extensions: 4.16.0}
