packages:
  - fixtures
  - packages/*
  - tools/*
allowBuilds:
  cpu-features: false
  esbuild: false
  ssh2: false
# From 0.25 polars' binary declares Node 22 and would be skipped on 20, where it runs all the same.
nodeVersion: 22.13.0
