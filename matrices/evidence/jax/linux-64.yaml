# Written by `envsmith matrix prove`.
linux-64/jax-0.4-cpu: {level: linked, version: 0.4.38, how: binaries read}
linux-64/jax-0.5-cpu: {level: linked, version: 0.5.3, how: binaries read}
linux-64/jax-0.6-cpu: {level: linked, version: 0.6.2, how: binaries read}
linux-64/jax-0.7-cpu: {level: linked, version: 0.7.2, how: binaries read}
linux-64/jax-0.8-cpu: {level: linked, version: 0.8.3, how: binaries read}
linux-64/jax-0.9-cpu: {level: linked, version: 0.9.2, how: binaries read}
linux-64/jax-0.10-cpu: {level: linked, version: 0.10.2, how: binaries read}
linux-64/jax-0.11-cpu: {level: linked, version: 0.11.2, how: binaries read}
linux-64/jax-0.12-cpu: {level: cpu-run, version: 0.12.1, how: trained on linux-64}
linux-64/jax-0.3-cpu-conda: {level: cpu-run, version: 0.3.25, how: trained on linux-64}
linux-64/jax-0.4-cpu-conda: {level: cpu-run, version: 0.4.12, how: trained on linux-64}
linux-64/jax-0.4-cpu-conda-0.4.14: {level: documented, version: 0.4.17, how: not available, stopped: 'the channel used had no jaxlib >=0.4.14,<=0.4.17 cpu*'}
linux-64/jax-0.4-cuda: {level: linked, version: 0.4.38, how: binaries read}
linux-64/jax-0.5-cuda: {level: linked, version: 0.5.3, how: binaries read}
linux-64/jax-0.6-cuda: {level: linked, version: 0.6.2, how: binaries read}
linux-64/jax-0.7-cuda: {level: linked, version: 0.7.2, how: binaries read}
linux-64/jax-0.8-cuda: {level: linked, version: 0.8.3, how: binaries read}
linux-64/jax-0.9-cuda: {level: linked, version: 0.9.2, how: binaries read}
linux-64/jax-0.10-cuda: {level: linked, version: 0.10.2, how: binaries read}
linux-64/jax-0.11-cuda: {level: linked, version: 0.11.2, how: binaries read}
linux-64/jax-0.12-cuda: {level: cpu-run, version: 0.12.1, how: 'trained on linux-64; listed a GPU, which ran no kernel'}
linux-64/jax-0.3-cuda-conda: {level: documented, version: 0.3.25, how: not available, stopped: 'the channel used had no jaxlib >=0.3.22,<=0.3.25 cuda11*'}
linux-64/jax-0.4-cuda-conda: {level: documented, version: 0.4.22, how: not available, stopped: 'the channel used had no jaxlib >=0.4.19,<=0.4.22 cuda11*'}
linux-64/jax-0.7-cuda-cuda13: {level: linked, version: 0.7.2, how: binaries read}
linux-64/jax-0.8-cuda-cuda13: {level: linked, version: 0.8.3, how: binaries read}
linux-64/jax-0.9-cuda-cuda13: {level: linked, version: 0.9.2, how: binaries read}
linux-64/jax-0.10-cuda-cuda13: {level: linked, version: 0.10.2, how: binaries read}
linux-64/jax-0.11-cuda-cuda13: {level: linked, version: 0.11.2, how: binaries read}
linux-64/jax-0.12-cuda-cuda13: {level: cpu-run, version: 0.12.1, how: 'trained on linux-64; listed a GPU, which ran no kernel'}
linux-64/jax-0.4-cuda-cudnn8: {level: cpu-run, version: 0.4.28, how: 'trained on linux-64; listed a GPU, which ran no kernel'}
