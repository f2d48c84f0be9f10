# Written by `envsmith matrix prove`.
osx-64/torch-1.0-cpu: {level: linked, version: 1.0.1, how: binaries read}
osx-64/torch-1.1-cpu: {level: locked, version: 1.1.0, how: binaries read, stopped: 'libcaffe2.dylib needs /usr/local/opt/libomp/lib/libomp.dylib, which is missing; libcaffe2_detectron_ops.dylib needs /usr/local/opt/libomp/lib/libomp.dylib, which is missing; libcaffe2_module_test_dynamic.dylib needs /usr/local/opt/libomp/lib/libomp.dylib, which is missing; libcaffe2_observers.dylib needs /usr/local/opt/libomp/lib/libomp.dylib, which is missing'}
osx-64/torch-1.2-cpu: {level: linked, version: 1.2.0, how: binaries read}
osx-64/torch-1.3-cpu: {level: linked, version: 1.3.1, how: binaries read}
osx-64/torch-1.4-cpu: {level: linked, version: 1.4.0, how: binaries read}
osx-64/torch-1.5-cpu: {level: linked, version: 1.5.1, how: binaries read}
osx-64/torch-1.6-cpu: {level: linked, version: 1.6.0, how: binaries read}
osx-64/torch-1.7-cpu: {level: linked, version: 1.7.1, how: binaries read}
osx-64/torch-1.8-cpu: {level: linked, version: 1.8.1, how: binaries read}
osx-64/torch-1.9-cpu: {level: documented, version: 1.9.1, how: not solved, stopped: pip depends on setuptools; only setuptools <59.6 is allowed}
osx-64/torch-1.10-cpu: {level: documented, version: 1.10.2, how: not solved, stopped: pip depends on setuptools; only setuptools <59.6 is allowed}
osx-64/torch-1.11-cpu: {level: linked, version: 1.11.0, how: binaries read}
osx-64/torch-1.12-cpu: {level: linked, version: 1.12.1, how: binaries read}
osx-64/torch-1.13-cpu: {level: linked, version: 1.13.1, how: binaries read}
osx-64/torch-2.0-cpu: {level: linked, version: 2.0.1, how: binaries read}
osx-64/torch-2.1-cpu: {level: linked, version: 2.1.2, how: binaries read}
osx-64/torch-2.2-cpu: {level: linked, version: 2.2.2, how: binaries read}
