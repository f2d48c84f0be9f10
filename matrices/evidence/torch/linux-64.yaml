# Written by `envsmith matrix prove`.
linux-64/torch-1.0-cpu: {level: cpu-run, version: 1.0.1, how: trained on linux-64}
linux-64/torch-1.1-cpu: {level: cpu-run, version: 1.1.0, how: trained on linux-64}
linux-64/torch-1.2-cpu: {level: cpu-run, version: 1.2.0, how: trained on linux-64}
linux-64/torch-1.3-cpu: {level: cpu-run, version: 1.3.1, how: trained on linux-64}
linux-64/torch-1.4-cpu: {level: cpu-run, version: 1.4.0, how: trained on linux-64}
linux-64/torch-1.5-cpu: {level: cpu-run, version: 1.5.1, how: trained on linux-64}
linux-64/torch-1.6-cpu: {level: cpu-run, version: 1.6.0, how: trained on linux-64}
linux-64/torch-1.7-cpu: {level: cpu-run, version: 1.7.1, how: trained on linux-64}
linux-64/torch-1.8-cpu: {level: cpu-run, version: 1.8.1, how: trained on linux-64}
linux-64/torch-1.9-cpu: {level: cpu-run, version: 1.9.1, how: trained on linux-64}
linux-64/torch-1.10-cpu: {level: cpu-run, version: 1.10.2, how: trained on linux-64}
linux-64/torch-1.11-cpu: {level: cpu-run, version: 1.11.0, how: trained on linux-64}
linux-64/torch-1.12-cpu: {level: cpu-run, version: 1.12.1, how: trained on linux-64}
linux-64/torch-1.13-cpu: {level: cpu-run, version: 1.13.1, how: trained on linux-64}
linux-64/torch-2.0-cpu: {level: cpu-run, version: 2.0.1, how: trained on linux-64}
linux-64/torch-2.1-cpu: {level: linked, version: 2.1.2, how: binaries read}
linux-64/torch-2.2-cpu: {level: linked, version: 2.2.2, how: binaries read}
linux-64/torch-2.3-cpu: {level: linked, version: 2.3.1, how: binaries read}
linux-64/torch-2.4-cpu: {level: linked, version: 2.4.1, how: binaries read}
linux-64/torch-2.5-cpu: {level: linked, version: 2.5.1, how: binaries read}
linux-64/torch-2.6-cpu: {level: linked, version: 2.6.0, how: binaries read}
linux-64/torch-2.7-cpu: {level: cpu-run, version: 2.7.1, how: trained on linux-64}
linux-64/torch-2.8-cpu: {level: linked, version: 2.8.0, how: binaries read}
linux-64/torch-2.9-cpu: {level: linked, version: 2.9.1, how: binaries read}
linux-64/torch-2.10-cpu: {level: linked, version: 2.10.0, how: binaries read}
linux-64/torch-2.11-cpu: {level: linked, version: 2.11.0, how: binaries read}
linux-64/torch-2.12-cpu: {level: linked, version: 2.12.1, how: binaries read}
linux-64/torch-2.13-cpu: {level: linked, version: 2.13.0, how: binaries read}
linux-64/torch-2.14-cpu: {level: linked, version: 2.14.1, how: binaries read}
linux-64/torch-2.15-cpu: {level: linked, version: 2.15.0, how: binaries read}
linux-64/torch-2.16-cpu: {level: cpu-run, version: 2.16.0, how: trained on linux-64}
linux-64/torch-1.0-cuda: {level: cpu-run, version: 1.0.1, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.1-cuda: {level: cpu-run, version: 1.1.0, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.2-cuda: {level: cpu-run, version: 1.2.0, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.3-cuda: {level: cpu-run, version: 1.3.1, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.4-cuda: {level: cpu-run, version: 1.4.0, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.5-cuda: {level: cpu-run, version: 1.5.1, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.6-cuda: {level: cpu-run, version: 1.6.0, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.7-cuda: {level: cpu-run, version: 1.7.1, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.8-cuda: {level: cpu-run, version: 1.8.1, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.9-cuda: {level: cpu-run, version: 1.9.1, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.10-cuda: {level: cpu-run, version: 1.10.2, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.11-cuda: {level: cpu-run, version: 1.11.0, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.12-cuda: {level: cpu-run, version: 1.12.1, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.13-cuda: {level: cpu-run, version: 1.13.1, how: 'trained on linux-64; listed a GPU, which ran no kernel'}
linux-64/torch-2.0-cuda: {level: cpu-run, version: 2.0.1, how: 'trained on linux-64; listed a GPU, which ran no kernel'}
linux-64/torch-2.1-cuda: {level: linked, version: 2.1.2, how: binaries read}
linux-64/torch-2.2-cuda: {level: linked, version: 2.2.2, how: binaries read}
linux-64/torch-2.3-cuda: {level: linked, version: 2.3.1, how: binaries read}
linux-64/torch-2.4-cuda: {level: linked, version: 2.4.1, how: binaries read}
linux-64/torch-2.5-cuda: {level: linked, version: 2.5.1, how: binaries read}
linux-64/torch-2.6-cuda: {level: linked, version: 2.6.0, how: binaries read}
linux-64/torch-2.7-cuda: {level: cpu-run, version: 2.7.1, how: 'trained on linux-64; listed a GPU, which ran no kernel'}
linux-64/torch-2.8-cuda: {level: linked, version: 2.8.0, how: binaries read}
linux-64/torch-2.9-cuda: {level: linked, version: 2.9.1, how: binaries read}
linux-64/torch-2.10-cuda: {level: linked, version: 2.10.0, how: binaries read}
linux-64/torch-2.11-cuda: {level: linked, version: 2.11.0, how: binaries read}
linux-64/torch-2.12-cuda: {level: linked, version: 2.12.1, how: binaries read}
linux-64/torch-2.13-cuda: {level: linked, version: 2.13.0, how: binaries read}
linux-64/torch-2.14-cuda: {level: linked, version: 2.14.1, how: binaries read}
linux-64/torch-2.15-cuda: {level: linked, version: 2.15.0, how: binaries read}
linux-64/torch-2.16-cuda: {level: cpu-run, version: 2.16.0, how: 'trained on linux-64; listed a GPU, which ran no kernel'}
linux-64/torch-1.9-cuda-conda: {level: cpu-run, version: 1.9.1, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.10-cuda-conda: {level: cpu-run, version: 1.10.2, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.11-cuda-conda: {level: cpu-run, version: 1.11.0, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.9-cuda-conda111: {level: cpu-run, version: 1.9.1, how: 'trained on linux-64; listed no GPU, which takes a real driver'}
linux-64/torch-1.7-cuda-cu110: {level: documented, version: 1.7.1, how: not available, stopped: it is on no default index}
linux-64/torch-1.8-cuda-cu111: {level: documented, version: 1.8.1, how: not available, stopped: it is on no default index}
linux-64/torch-1.9-cuda-cu111: {level: documented, version: 1.9.1, how: not available, stopped: it is on no default index}
linux-64/torch-1.10-cuda-cu111: {level: documented, version: 1.10.2, how: not available, stopped: it is on no default index}
linux-64/torch-1.10-cuda-cu113: {level: documented, version: 1.10.2, how: not available, stopped: it is on no default index}
linux-64/torch-1.11-cuda-cu113: {level: documented, version: 1.11.0, how: not available, stopped: it is on no default index}
linux-64/torch-1.12-cuda-cu113: {level: documented, version: 1.12.1, how: not available, stopped: it is on no default index}
linux-64/torch-1.12-cuda-cu116: {level: documented, version: 1.12.1, how: not available, stopped: it is on no default index}
linux-64/torch-1.13-cuda-cu116: {level: documented, version: 1.13.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.0-cuda-cu118: {level: documented, version: 2.0.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.1-cuda-cu118: {level: documented, version: 2.1.2, how: not available, stopped: it is on no default index}
linux-64/torch-2.2-cuda-cu118: {level: documented, version: 2.2.2, how: not available, stopped: it is on no default index}
linux-64/torch-2.3-cuda-cu118: {level: documented, version: 2.3.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.4-cuda-cu118: {level: documented, version: 2.4.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.5-cuda-cu118: {level: documented, version: 2.5.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.6-cuda-cu118: {level: documented, version: 2.6.0, how: not available, stopped: it is on no default index}
linux-64/torch-2.7-cuda-cu118: {level: documented, version: 2.7.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.8-cuda-cu126: {level: documented, version: 2.8.0, how: not available, stopped: it is on no default index}
linux-64/torch-2.9-cuda-cu126: {level: documented, version: 2.9.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.10-cuda-cu126: {level: documented, version: 2.10.0, how: not available, stopped: it is on no default index}
linux-64/torch-2.11-cuda-cu126: {level: documented, version: 2.11.0, how: not available, stopped: it is on no default index}
linux-64/torch-2.12-cuda-cu126: {level: documented, version: 2.12.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.13-cuda-cu126: {level: documented, version: 2.13.0, how: not available, stopped: it is on no default index}
linux-64/torch-2.14-cuda-cu126: {level: documented, version: 2.14.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.7-cuda-cu128: {level: documented, version: 2.7.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.11-cuda-cu128: {level: documented, version: 2.11.0, how: not available, stopped: it is on no default index}
linux-64/torch-2.0-rocm-rocm5.4.2: {level: documented, version: 2.0.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.1-rocm-rocm5.6: {level: documented, version: 2.1.2, how: not available, stopped: it is on no default index}
linux-64/torch-2.2-rocm-rocm5.7: {level: documented, version: 2.2.2, how: not available, stopped: it is on no default index}
linux-64/torch-2.3-rocm-rocm6.0: {level: documented, version: 2.3.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.4-rocm-rocm6.1: {level: documented, version: 2.4.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.5-rocm-rocm6.2: {level: documented, version: 2.5.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.6-rocm-rocm6.2.4: {level: documented, version: 2.6.0, how: not available, stopped: it is on no default index}
linux-64/torch-2.7-rocm-rocm6.3: {level: documented, version: 2.7.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.8-rocm-rocm6.4: {level: documented, version: 2.8.0, how: not available, stopped: it is on no default index}
linux-64/torch-2.9-rocm-rocm6.4: {level: documented, version: 2.9.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.10-rocm-rocm7.1: {level: documented, version: 2.10.0, how: not available, stopped: it is on no default index}
linux-64/torch-2.11-rocm-rocm7.2: {level: documented, version: 2.11.0, how: not available, stopped: it is on no default index}
linux-64/torch-2.12-rocm-rocm7.2: {level: documented, version: 2.12.1, how: not available, stopped: it is on no default index}
linux-64/torch-2.13-rocm-rocm7.2: {level: documented, version: 2.13.0, how: not available, stopped: it is on no default index}
