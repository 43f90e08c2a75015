# `make docs` builds the manual into build/manual. It loads nothing from the network.
site_name: cudalib
site_dir: build/manual
strict: true
use_directory_urls: false # so that it can be read from disk

theme:
  name: null
  custom_dir: scripts/manual_site/theme

hooks:
  - scripts/manual_site/linked_files.py
  - scripts/manual_site/reference.py
  - scripts/manual_site/github_markdown.py
  - scripts/manual_site/text_search.py

markdown_extensions:
  - attr_list
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: "#"

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

not_in_nav: |
  /reference/
  /repository/

# Any file outside docs/ that a page links to is below repository/.
nav:
  - Home: index.md
  - Tutorials:
      - Python: tutorial-python.md
      - C++: tutorial-cpp.md
  - Guides:
      - Coming from another library: migrating.md
      - Call a library from Python: python.md
      - Arrays, FFTs and products: sugar.md
      - Run your own kernels: kernels.md
      - Use several GPUs: collectives.md
      - Build a C or C++ program: cpp.md
      - Use short names in C++: cpp-short-names.md
      - Find the right library: finding-libraries.md
      - Trace a program: tracing.md
      - Read hardware counters: counters.md
      - Test error paths: testing.md
      - Port from python-cuda: python-cuda.md
      - Bind your own library: own-libraries.md
      - Move to a new CUDA release: regenerating.md
      - Examples: repository/examples/README.md
  - Project:
      - Performance: performance.md
      - Architecture: architecture.md
  - Reference:
      - The libraries: libraries.md
      - The library file: library-format.md
      - Checks in a library file: library-checks.md
      - Functions: reference.md

extra:
  pages_outside_docs: [examples/README.md] # for the navigation, whether or not a page links to them
