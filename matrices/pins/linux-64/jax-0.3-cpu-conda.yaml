# Written by `envsmith matrix prove`.
version: 0.3.25
longest_path: 100
sets:
- python: '3.7'
  level: cpu-run
  conda: {_openmp_mutex: '4.5', absl-py: 2.1.0, c-ares: 1.34.8, ca-certificates: 2026.10.18, grpc-cpp: 1.47.1, jaxlib: 0.3.22,
    ld_impl_linux-64: 2.46.1, libabseil: '20220623.0', libblas: 3.9.0, libcblas: 3.9.0, libffi: 3.4.6, libgcc: 16.2.0,
    libgcc-ng: 16.2.0, libgfortran: 16.2.0, libgfortran-ng: 16.2.0, libgfortran5: 16.2.0, libgomp: 16.2.0, liblapack: 3.9.0,
    liblzma: 5.8.3, liblzma-devel: 5.8.3, libnsl: 2.0.1, libopenblas: 0.3.25, libprotobuf: 3.21.12, libsqlite: 3.53.4,
    libstdcxx: 16.2.0, libstdcxx-ng: 16.2.0, libzlib: 1.3.2, ncurses: '6.6', numpy: 1.21.6, openssl: 3.6.5, pip: '24.0',
    python: 3.7.12, python_abi: '3.7', re2: 2023.02.01, readline: '8.3', scipy: 1.7.3, setuptools: 69.0.3, sqlite: 3.53.4,
    tk: 8.6.13, wheel: 0.42.0, xz: 5.8.3, xz-gpl-tools: 5.8.3, xz-tools: 5.8.3, zlib: 1.3.2, zstd: 1.5.7}
  wheels: {jax: 0.3.25, opt-einsum: 3.3.0, typing-extensions: 4.7.1}
