# Written by `envsmith matrix prove`.
version: 1.4.0
longest_path: 156
sets:
- python: '3.8'
  level: linked
  conda: {bzip2: 1.0.8, ca-certificates: 2026.10.18, libffi: 3.5.2, liblzma: 5.8.3, liblzma-devel: 5.8.3, libsqlite: 3.53.0,
    libzlib: 1.3.2, ncurses: '6.5', openssl: 3.6.2, pip: 24.3.1, python: 3.8.20, readline: '8.3', setuptools: 75.3.0,
    tk: 8.6.13, wheel: 0.45.1, xz: 5.8.3, xz-gpl-tools: 5.8.3, xz-tools: 5.8.3}
  wheels: {numpy: 1.23.5, pillow: 9.5.0, six: 1.17.0, torch: 1.4.0, torchvision: 0.5.0}
