# Written by `envsmith matrix prove`.
version: 1.1.0
longest_path: 156
sets:
- python: '3.7'
  level: locked
  conda: {ca-certificates: 2026.10.18, libcxx: 22.1.3, libffi: 3.4.6, liblzma: 5.8.3, liblzma-devel: 5.8.3, libsqlite: 3.53.0,
    libzlib: 1.3.2, ncurses: '6.5', openssl: 3.6.2, pip: '24.0', python: 3.7.12, readline: '8.3', setuptools: 69.0.3,
    sqlite: 3.53.0, tk: 8.6.13, wheel: 0.42.0, xz: 5.8.3, xz-gpl-tools: 5.8.3, xz-tools: 5.8.3}
  wheels: {numpy: 1.21.6, pillow: 8.4.0, six: 1.17.0, torch: 1.1.0, torchvision: 0.3.0}
