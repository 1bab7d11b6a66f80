# What builds and tests Cascade on a Mac, or on a Linux that is not Debian. See docs/install.md.
name: cascade
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - sel(linux): binutils
  - cmake >=3.25
  - ninja
  - pkg-config
  # CMake clones Random123 and Kainjow Mustache, which conda-forge lacks.
  - git
  - qt6-main >=6.4
  - qt6-charts
  - capnproto
  - cli11
  - cpp-expected
  - fmt
  - simdjson
  - xxhash
  - zlib
  - zstd
  # For the tests
  - rapidcheck
  - python
  - jsonschema
