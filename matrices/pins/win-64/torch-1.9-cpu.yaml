# Written by `envsmith matrix prove`.
version: 1.9.1
longest_path: 146
sets:
- python: '3.6'
  level: linked
  conda: {pip: 21.3.1, python: 3.6.15, python_abi: '3.6', setuptools: 58.0.4, ucrt: 10.0.26100.0, vc: '14.3', vc14_runtime: 14.44.35208,
    vcomp14: 14.44.35208, vs2015_runtime: 14.44.35208, wheel: 0.37.1}
  wheels: {dataclasses: '0.8', numpy: 1.19.5, pillow: 8.4.0, torch: 1.9.1, torchvision: 0.10.1, typing-extensions: 4.1.1}
