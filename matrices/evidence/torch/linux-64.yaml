# Written by `envsmith matrix prove`.
linux-64/torch-2.7-cpu: {level: linked, version: 2.7.1, how: failed on linux-64, stopped: 'cpu-compile: on cpu: InductorError: CppCompileError: C++ compile error Command: g++ /tmp/envsmith-verify-oolzdjeh/kernels/ri/criz4g2gner63cakltt4f57wnisp6ytv2j747z56mxmirwvwqn7i.cpp -D TORCH_INDUCTOR_CPP_WRAPPER -'}
linux-64/torch-2.16-cpu: {level: cpu-run, version: 2.16.0, how: trained on linux-64}
linux-64/torch-2.7-cuda: {level: linked, version: 2.7.1, how: failed on linux-64, stopped: 'cpu-compile: on cpu: InductorError: CppCompileError: C++ compile error Command: g++ /tmp/envsmith-verify-e4keq9kh/kernels/5o/c5oom6yknmzpfxdhttr35kjrm7m3pyvovdf6ybmy642qs4e6ttos.cpp -D TORCH_INDUCTOR_CPP_WRAPPER -'}
linux-64/torch-2.16-cuda: {level: cpu-run, version: 2.16.0, how: 'trained on linux-64; listed a GPU, which ran no kernel'}
linux-64/torch-2.7-cuda-cu118: {level: documented, version: 2.7.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.7-cuda-cu128: {level: documented, version: 2.7.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.7-rocm-rocm6.3: {level: documented, version: 2.7.1, how: not available, stopped: it is on no default index}
