# Written by `envsmith matrix check --write`. requirement: the releases whose wheels declare it
jax:
  importlib-metadata>=4.6; python_version <= "3.9": 0.4.18..0.4.30
  ml-dtypes>=0.2.0: 0.4.18..0.4.28 0.4.30..0.4.34
  ml-dtypes>=0.4.0: 0.4.29 0.4.35..0.5.3
  ml-dtypes>=0.5.0: 0.6.0..0.12.1
  numpy>=1.22: 0.4.18..0.4.30
  numpy>=1.23.2; python_version >= "3.11": 0.4.18..0.4.30
  numpy>=1.24: 0.4.31..0.4.38
  numpy>=1.25: 0.5.0..0.6.1
  numpy>=1.26: 0.6.2..0.7.1
  numpy>=1.26.0; python_version >= "3.12": 0.4.18..0.6.1
  numpy>=2.0: 0.7.2..0.10.2
  numpy>=2.1: 0.11.0..0.11.2
  numpy>=2.2: 0.12.0..0.12.1
  scipy>=1.10: 0.4.31..0.4.38
  scipy>=1.11.1: 0.5.0..0.6.1
  scipy>=1.11.1; python_version >= "3.12": 0.4.19..0.4.38
  scipy>=1.12: 0.6.2..0.7.1
  scipy>=1.13: 0.7.2..0.9.2
  scipy>=1.14: 0.10.0..0.10.2
  scipy>=1.15: 0.11.0..0.12.1
  scipy>=1.7: 0.4.18
  scipy>=1.9: 0.4.19..0.4.30
jaxlib:
  ml-dtypes>=0.2.0: 0.4.18..0.4.28 0.4.30..0.6.1
  ml-dtypes>=0.4.0: 0.4.29
  ml-dtypes>=0.5.0: 0.6.2..0.12.1
  numpy>=1.22: 0.4.18..0.4.30
  numpy>=1.24: 0.4.31..0.4.38
  numpy>=1.25: 0.5.0..0.6.1
  numpy>=1.26: 0.6.2..0.7.1
  numpy>=2.0: 0.7.2..0.12.1
  scipy>=1.10: 0.4.31..0.4.38
  scipy>=1.11.1: 0.5.0..0.6.1
  scipy>=1.11.1; python_version >= "3.12": 0.4.19..0.4.38
  scipy>=1.12: 0.6.2..0.7.1
  scipy>=1.13: 0.7.2..0.9.2
  scipy>=1.14: 0.10.0..0.12.1
  scipy>=1.7: 0.4.18
  scipy>=1.9: 0.4.19..0.4.30
