packages:
  - fixtures
  - packages/*
  - tools/*
allowBuilds:
  esbuild: false
