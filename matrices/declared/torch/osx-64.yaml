# Written by `envsmith matrix check --write`. requirement: the releases whose wheels declare it
torch:
  typing-extensions>=4.8.0: 2.2.0..2.2.2
