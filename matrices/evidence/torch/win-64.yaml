# Written by `envsmith matrix prove`.
win-64/torch-1.7-cpu: {level: linked, version: 1.7.1, how: binaries read}
win-64/torch-1.8-cpu: {level: linked, version: 1.8.1, how: binaries read}
win-64/torch-1.9-cpu: {level: linked, version: 1.9.1, how: binaries read}
win-64/torch-1.10-cpu: {level: linked, version: 1.10.2, how: binaries read}
win-64/torch-1.11-cpu: {level: linked, version: 1.11.0, how: binaries read}
win-64/torch-1.12-cpu: {level: linked, version: 1.12.1, how: binaries read}
win-64/torch-1.13-cpu: {level: linked, version: 1.13.1, how: binaries read}
win-64/torch-2.0-cpu: {level: linked, version: 2.0.1, how: binaries read}
win-64/torch-2.1-cpu: {level: linked, version: 2.1.2, how: binaries read}
win-64/torch-2.2-cpu: {level: linked, version: 2.2.2, how: binaries read}
win-64/torch-2.3-cpu: {level: linked, version: 2.3.1, how: binaries read}
win-64/torch-2.4-cpu: {level: linked, version: 2.4.1, how: binaries read}
win-64/torch-2.5-cpu: {level: linked, version: 2.5.1, how: binaries read}
win-64/torch-2.6-cpu: {level: linked, version: 2.6.0, how: binaries read}
win-64/torch-2.7-cpu: {level: linked, version: 2.7.1, how: binaries read}
win-64/torch-2.8-cpu: {level: linked, version: 2.8.0, how: binaries read}
win-64/torch-2.9-cpu: {level: linked, version: 2.9.1, how: binaries read}
win-64/torch-2.10-cpu: {level: linked, version: 2.10.0, how: binaries read}
win-64/torch-2.11-cpu: {level: linked, version: 2.11.0, how: binaries read}
win-64/torch-2.12-cpu: {level: linked, version: 2.12.1, how: binaries read}
win-64/torch-2.13-cpu: {level: linked, version: 2.13.0, how: binaries read}
win-64/torch-2.14-cpu: {level: linked, version: 2.14.1, how: binaries read}
win-64/torch-2.15-cpu: {level: linked, version: 2.15.0, how: binaries read}
win-64/torch-2.16-cpu: {level: linked, version: 2.16.0, how: binaries read}
win-64/torch-1.7-cuda-cu110: {level: documented, version: 1.7.1, how: not available, stopped: it is on no default index}
win-64/torch-1.8-cuda-cu111: {level: documented, version: 1.8.1, how: not available, stopped: it is on no default index}
win-64/torch-1.9-cuda-cu111: {level: documented, version: 1.9.1, how: not available, stopped: it is on no default index}
win-64/torch-1.10-cuda-cu113: {level: documented, version: 1.10.2, how: not available, stopped: it is on no default index}
win-64/torch-1.11-cuda-cu113: {level: documented, version: 1.11.0, how: not available, stopped: it is on no default index}
win-64/torch-1.12-cuda-cu113: {level: documented, version: 1.12.1, how: not available, stopped: it is on no default index}
win-64/torch-1.12-cuda-cu116: {level: documented, version: 1.12.1, how: not available, stopped: it is on no default index}
win-64/torch-1.13-cuda-cu116: {level: documented, version: 1.13.1, how: not available, stopped: it is on no default index}
win-64/torch-1.13-cuda-cu117: {level: documented, version: 1.13.1, how: not available, stopped: it is on no default index}
win-64/torch-2.0-cuda-cu118: {level: documented, version: 2.0.1, how: not available, stopped: it is on no default index}
win-64/torch-2.1-cuda-cu118: {level: documented, version: 2.1.2, how: not available, stopped: it is on no default index}
win-64/torch-2.2-cuda-cu118: {level: documented, version: 2.2.2, how: not available, stopped: it is on no default index}
win-64/torch-2.3-cuda-cu118: {level: documented, version: 2.3.1, how: not available, stopped: it is on no default index}
win-64/torch-2.4-cuda-cu118: {level: documented, version: 2.4.1, how: not available, stopped: it is on no default index}
win-64/torch-2.5-cuda-cu118: {level: documented, version: 2.5.1, how: not available, stopped: it is on no default index}
win-64/torch-2.6-cuda-cu118: {level: documented, version: 2.6.0, how: not available, stopped: it is on no default index}
win-64/torch-2.7-cuda-cu118: {level: documented, version: 2.7.1, how: not available, stopped: it is on no default index}
win-64/torch-2.1-cuda-cu121: {level: documented, version: 2.1.2, how: not available, stopped: it is on no default index}
win-64/torch-2.2-cuda-cu121: {level: documented, version: 2.2.2, how: not available, stopped: it is on no default index}
win-64/torch-2.3-cuda-cu121: {level: documented, version: 2.3.1, how: not available, stopped: it is on no default index}
win-64/torch-2.4-cuda-cu124: {level: documented, version: 2.4.1, how: not available, stopped: it is on no default index}
win-64/torch-2.5-cuda-cu124: {level: documented, version: 2.5.1, how: not available, stopped: it is on no default index}
win-64/torch-2.6-cuda-cu126: {level: documented, version: 2.6.0, how: not available, stopped: it is on no default index}
win-64/torch-2.7-cuda-cu126: {level: documented, version: 2.7.1, how: not available, stopped: it is on no default index}
win-64/torch-2.8-cuda-cu126: {level: documented, version: 2.8.0, how: not available, stopped: it is on no default index}
win-64/torch-2.9-cuda-cu126: {level: documented, version: 2.9.1, how: not available, stopped: it is on no default index}
win-64/torch-2.10-cuda-cu126: {level: documented, version: 2.10.0, how: not available, stopped: it is on no default index}
win-64/torch-2.11-cuda-cu126: {level: documented, version: 2.11.0, how: not available, stopped: it is on no default index}
win-64/torch-2.12-cuda-cu126: {level: documented, version: 2.12.1, how: not available, stopped: it is on no default index}
win-64/torch-2.13-cuda-cu126: {level: documented, version: 2.13.0, how: not available, stopped: it is on no default index}
win-64/torch-2.14-cuda-cu126: {level: documented, version: 2.14.1, how: not available, stopped: it is on no default index}
win-64/torch-2.7-cuda-cu128: {level: documented, version: 2.7.1, how: not available, stopped: it is on no default index}
win-64/torch-2.8-cuda-cu128: {level: documented, version: 2.8.0, how: not available, stopped: it is on no default index}
win-64/torch-2.9-cuda-cu128: {level: documented, version: 2.9.1, how: not available, stopped: it is on no default index}
win-64/torch-2.10-cuda-cu128: {level: documented, version: 2.10.0, how: not available, stopped: it is on no default index}
win-64/torch-2.11-cuda-cu128: {level: documented, version: 2.11.0, how: not available, stopped: it is on no default index}
win-64/torch-2.11-cuda-cu130: {level: documented, version: 2.11.0, how: not available, stopped: it is on no default index}
win-64/torch-2.12-cuda-cu130: {level: documented, version: 2.12.1, how: not available, stopped: it is on no default index}
win-64/torch-2.13-cuda-cu130: {level: documented, version: 2.13.0, how: not available, stopped: it is on no default index}
win-64/torch-2.14-cuda-cu130: {level: documented, version: 2.14.1, how: not available, stopped: it is on no default index}
