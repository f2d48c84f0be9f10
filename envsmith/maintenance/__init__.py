"""`matrix prove`, `matrix check`, and pruning the cache."""
