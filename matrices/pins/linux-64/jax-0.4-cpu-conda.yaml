# Written by `envsmith matrix prove`.
version: 0.4.12
longest_path: 102
sets:
- python: '3.10'
  level: cpu-run
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, c-ares: 1.34.8, ca-certificates: 2026.10.18, jaxlib: 0.4.12, ld_impl_linux-64: 2.46.1,
    libabseil: '20230125.3', libblas: 3.11.0, libcblas: 3.11.0, libexpat: 2.8.5, libffi: 3.7.0, libgcc: 16.2.0, libgcc-ng: 16.2.0,
    libgfortran: 16.2.0, libgfortran-ng: 16.2.0, libgfortran5: 16.2.0, libgomp: 16.2.0, libgrpc: 1.56.2, liblapack: 3.11.0,
    liblzma: 5.8.3, libnsl: 2.0.1, libopenblas: 0.3.34, libprotobuf: 4.23.3, libsqlite: 3.54.1, libstdcxx: 16.2.0, libstdcxx-ng: 16.2.0,
    libuuid: 2.42.4, libxcrypt: 4.4.38, libzlib: 1.3.2, ml_dtypes: 0.5.4, ncurses: '6.6', numpy: 1.26.4, openssl: 3.6.5,
    packaging: '26.3', pip: 26.2.1, python: 3.10.22, python_abi: '3.10', re2: 2023.03.02, readline: '8.3', scipy: 1.12.0,
    setuptools: 84.0.0, tk: 8.6.13, tzdata: 2026c, wheel: 0.48.0, zstd: 1.5.7}
  wheels: {jax: 0.4.12, opt-einsum: 3.4.0}
