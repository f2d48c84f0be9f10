# Written by `envsmith matrix prove`.
version: 0.9.2
longest_path: 130
sets:
- python: '3.14'
  level: linked
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, icu: '78.3', ld_impl_linux-aarch64: 2.46.1,
    libexpat: 2.8.5, libffi: 3.5.2, libgcc: 16.2.0, libgomp: 16.2.0, liblzma: 5.8.3, libmpdec: 4.0.0, libsqlite: 3.53.4,
    libstdcxx: 16.2.0, libuuid: 2.42.4, libzlib: 1.3.2, ncurses: '6.6', openssl: 3.6.5, pip: 26.2.1, python: 3.14.4, python_abi: '3.14',
    readline: '8.3', tk: 8.6.13, tzdata: 2026c, zstd: 1.5.7}
  wheels: {jax: 0.9.2, jaxlib: 0.9.2, ml-dtypes: 0.7.0, numpy: 2.5.5, opt-einsum: 3.4.0, scipy: 1.18.1}
