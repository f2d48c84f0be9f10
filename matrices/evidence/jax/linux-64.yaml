# Written by `envsmith matrix prove`.
linux-64/jax-0.12-cpu: {level: cpu-run, version: 0.12.1, how: trained on linux-64}
linux-64/jax-0.12-cuda: {level: cpu-run, version: 0.12.1, how: 'trained on linux-64; listed a GPU, which ran no kernel'}
linux-64/jax-0.12-cuda-cuda13: {level: locked, version: 0.12.1, how: binaries read, stopped: libcublas.so.13 has no kernels for sm_110; libcudnn_ops.so.9 has no kernels for sm_110; libcudnn_cnn.so.9 has no kernels for sm_110; libcudnn_adv.so.9 has no kernels for sm_110}
