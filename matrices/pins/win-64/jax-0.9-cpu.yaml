# Written by `envsmith matrix prove`.
version: 0.9.2
longest_path: 119
sets:
- python: '3.14'
  level: linked
  conda: {bzip2: 1.0.8, ca-certificates: 2026.10.18, libexpat: 2.8.1, libffi: 3.7.0, liblzma: 5.8.3, libmpdec: 4.0.0,
    libsqlite: 3.53.4, libzlib: 1.3.2, openssl: 3.6.4, pip: 26.2.1, python: 3.14.6, python_abi: '3.14', tk: 8.6.13, tzdata: 2026c,
    ucrt: 10.0.26100.0, vc: '14.5', vc14_runtime: 14.51.36247, vcomp14: 14.51.36247, zstd: 1.5.7}
  wheels: {jax: 0.9.2, jaxlib: 0.9.2, ml-dtypes: 0.7.0, numpy: 2.5.5, opt-einsum: 3.4.0, scipy: 1.18.1}
