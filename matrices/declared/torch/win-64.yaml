# Written by `envsmith matrix check --write`. requirement: the releases whose wheels declare it
torch:
  fsspec>=0.8.5: 2.9.0..2.16.0
  mkl<=2021.4.0,>=2021.1.1: 2.3.0..2.3.1
  networkx>=2.5.1: 2.9.0..2.16.0
  setuptools<82: 2.11.0..2.12.1
  setuptools>=77.0.3: 2.13.0..2.16.0
  sympy==1.13.1: 2.5.0..2.6.0
  sympy>=1.13.3: 2.7.0..2.16.0
  typing-extensions>=4.10.0: 2.6.0..2.14.1
  typing-extensions>=4.13.0: 2.15.0
  typing-extensions>=4.15.0: 2.16.0
  typing-extensions>=4.8.0: 2.2.0..2.5.1
