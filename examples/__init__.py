"""Programs built on the library. As a package, its `web` is told apart from the benchmark."""
