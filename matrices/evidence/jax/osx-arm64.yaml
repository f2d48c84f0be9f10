# Written by `envsmith matrix prove`.
osx-arm64/jax-0.4-cpu: {level: linked, version: 0.4.38, how: binaries read}
osx-arm64/jax-0.5-cpu: {level: linked, version: 0.5.3, how: binaries read}
osx-arm64/jax-0.6-cpu: {level: linked, version: 0.6.2, how: binaries read}
osx-arm64/jax-0.7-cpu: {level: linked, version: 0.7.2, how: binaries read}
osx-arm64/jax-0.8-cpu: {level: linked, version: 0.8.3, how: binaries read}
osx-arm64/jax-0.9-cpu: {level: linked, version: 0.9.2, how: binaries read}
osx-arm64/jax-0.10-cpu: {level: linked, version: 0.10.2, how: binaries read}
osx-arm64/jax-0.11-cpu: {level: linked, version: 0.11.2, how: binaries read}
osx-arm64/jax-0.12-cpu: {level: linked, version: 0.12.1, how: binaries read}
osx-arm64/jax-0.3-cpu-conda: {level: documented, version: 0.3.25, how: not available, stopped: 'the channel used had no jaxlib >=0.3.22,<=0.3.25 cpu*'}
osx-arm64/jax-0.4-cpu-conda: {level: documented, version: 0.4.12, how: not available, stopped: 'the channel used had no jaxlib >=0.4.11,<=0.4.12 cpu*'}
osx-arm64/jax-0.4-cpu-conda-0.4.14: {level: documented, version: 0.4.17, how: not available, stopped: 'the channel used had no jaxlib >=0.4.14,<=0.4.17 cpu*'}
