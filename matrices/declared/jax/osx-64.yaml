# Written by `envsmith matrix check --write`. requirement: the releases whose wheels declare it
jax:
  importlib-metadata>=4.6; python_version <= "3.9": 0.4.18..0.4.30
  ml-dtypes>=0.2.0: 0.4.18..0.4.28 0.4.30..0.4.34
  ml-dtypes>=0.4.0: 0.4.29 0.4.35..0.4.38
  numpy>=1.22: 0.4.18..0.4.30
  numpy>=1.23.2; python_version >= "3.11": 0.4.18..0.4.30
  numpy>=1.24: 0.4.31..0.4.38
  numpy>=1.26.0; python_version >= "3.12": 0.4.18..0.4.38
  scipy>=1.10: 0.4.31..0.4.38
  scipy>=1.11.1; python_version >= "3.12": 0.4.19..0.4.38
  scipy>=1.7: 0.4.18
  scipy>=1.9: 0.4.19..0.4.30
jaxlib:
  ml-dtypes>=0.1.0: 0.4.13
  ml-dtypes>=0.2.0: 0.4.18..0.4.28 0.4.30..0.4.38
  ml-dtypes>=0.4.0: 0.4.29
  numpy>=1.21: 0.4.13
  numpy>=1.22: 0.4.18..0.4.30
  numpy>=1.24: 0.4.31..0.4.38
  scipy>=1.10: 0.4.31..0.4.38
  scipy>=1.11.1; python_version >= "3.12": 0.4.19..0.4.38
  scipy>=1.7: 0.4.13..0.4.18
  scipy>=1.9: 0.4.19..0.4.30
