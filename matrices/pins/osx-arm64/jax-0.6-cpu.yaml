# Written by `envsmith matrix prove`.
version: 0.6.2
longest_path: 130
sets:
- python: '3.13'
  level: linked
  conda: {bzip2: 1.0.8, ca-certificates: 2026.10.18, libexpat: 2.7.5, libffi: 3.5.2, liblzma: 5.8.3, libmpdec: 4.0.0,
    libsqlite: 3.53.0, libzlib: 1.3.2, ncurses: '6.5', openssl: 3.6.2, pip: 26.2.1, python: 3.13.13, python_abi: '3.13',
    readline: '8.3', tk: 8.6.13, tzdata: 2026c}
  wheels: {jax: 0.6.2, jaxlib: 0.6.2, ml-dtypes: 0.7.0, numpy: 2.5.5, opt-einsum: 3.4.0, scipy: 1.18.1}
