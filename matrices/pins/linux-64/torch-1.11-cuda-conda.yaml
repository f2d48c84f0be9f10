# Written by `envsmith matrix prove`.
version: 1.11.0
longest_path: 156
sets:
- python: '3.9'
  level: cpu-run
  conda: {_openmp_mutex: '4.5', bzip2: 1.0.8, ca-certificates: 2026.10.18, cffi: 1.17.1, cuda-version: '11.8', cudatoolkit: 11.8.0,
    cudnn: 8.9.7.29, ld_impl_linux-64: 2.46.1, libblas: 3.9.0, libcblas: 3.9.0, libexpat: 2.8.5, libffi: 3.7.0, libgcc: 16.2.0,
    libgcc-ng: 16.2.0, libhwloc: 2.13.0, libiconv: '1.18', liblapack: 3.9.0, liblzma: 5.8.3, libnsl: 2.0.1, libprotobuf: 3.19.6,
    libsqlite: 3.54.1, libstdcxx: 16.2.0, libstdcxx-ng: 16.2.0, libuuid: 2.42.4, libxcrypt: 4.4.38, libxml2: 2.15.4, libxml2-16: 2.15.4,
    libzlib: 1.3.2, llvm-openmp: 23.1.3, magma: 2.5.4, mkl: 2022.2.1, nccl: 2.27.3.1, ncurses: '6.6', ninja: 1.13.2, numpy: 1.26.4,
    openssl: 3.6.5, pip: '25.2', pycparser: '2.22', python: 3.9.23, python_abi: '3.9', pytorch: 1.11.0, readline: '8.3',
    setuptools: 69.5.1, sleef: 3.9.0, tbb: 2021.13.0, tk: 8.6.13, typing_extensions: 4.14.1, tzdata: 2026c, wheel: 0.45.1,
    zlib: 1.3.2, zstd: 1.5.7}
  wheels: {}
