# Written by `envsmith matrix spans`, from the source of setuptools 78.0 78.1 79.0 80.0 80.1 80.2 80.3 80.4 80.6 80.7 80.8 80.9 80.10 81.0 82.0 83.0 84.0 84.1 84.2
<82.0:
  ? ''
  : pkg_resources
