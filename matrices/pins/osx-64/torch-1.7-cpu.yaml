# Written by `envsmith matrix prove`.
version: 1.7.1
longest_path: 156
sets:
- python: '3.9'
  level: linked
  conda: {bzip2: 1.0.8, ca-certificates: 2026.10.18, libexpat: 2.7.5, libffi: 3.5.2, liblzma: 5.8.3, libsqlite: 3.53.0,
    libzlib: 1.3.2, ncurses: '6.5', openssl: 3.6.2, pip: '25.2', python: 3.9.23, readline: '8.3', setuptools: 80.9.0,
    tk: 8.6.13, tzdata: 2026c, wheel: 0.45.1}
  wheels: {numpy: 1.23.5, pillow: 9.5.0, torch: 1.7.1, torchvision: 0.8.2, typing-extensions: 4.16.0}
