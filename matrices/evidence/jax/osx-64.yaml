# Written by `envsmith matrix prove`.
osx-64/jax-0.4-cpu: {level: linked, version: 0.4.38, how: binaries read}
osx-64/jax-0.3-cpu-conda: {level: documented, version: 0.3.25, how: not available, stopped: 'the channel used had no jaxlib >=0.3.22,<=0.3.25 cpu*'}
osx-64/jax-0.4-cpu-conda: {level: documented, version: 0.4.12, how: not available, stopped: 'the channel used had no jaxlib >=0.4.11,<=0.4.12 cpu*'}
osx-64/jax-0.4-cpu-conda-0.4.14: {level: documented, version: 0.4.17, how: not available, stopped: 'the channel used had no jaxlib >=0.4.14,<=0.4.17 cpu*'}
