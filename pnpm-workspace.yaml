packages:
  - packages/*
  - tools/*
allowBuilds:
  esbuild: false
