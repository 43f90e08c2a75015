# `make demo` and `make test` need a C++17 compiler and Python 3.10 or later. They fetch the rest
# into .venv and build/.
PYTHON ?= python3
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
FREE_THREADED_PYTHON ?= python3.14t
CPP_OPTIONS ?=

export PATH := $(CURDIR)/build/venv/bin:$(PATH)
export PIP_DISABLE_PIP_VERSION_CHECK := 1
export CMAKE_BUILD_PARALLEL_LEVEL := $(JOBS)
TOOLS := build/venv/installed
CONFIGURE := cmake -S . -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16
CTEST := ctest --parallel $(JOBS) --output-on-failure --no-tests=error
PINS := PYTHONPATH=scripts:generator build/venv/bin/python -m cuda_pins build/cuda
WHOLE_RELEASES := $(shell ls generator/pins | sed -n 's/^\([0-9.]*\)\.txt$$/\1/p')

.PHONY: demo test test-all lint generated regenerate cuda all-cuda exports cpp python cpp-tests \
	python-tests add-on-tests sanitizers free-threaded wheel benchmarks docs clean

demo:
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet .
	wheels=$$(.venv/bin/python examples/demo.py --find-cuda) || .venv/bin/python -m pip install "$$wheels"
	.venv/bin/python examples/demo.py

test: generated cpp-tests python-tests sanitizers lint

test-all: all-cuda add-on-tests
	CUDALIB_TEST_ALL=1 $(MAKE) test

# scripts/cuda_pins calls into pip, and so needs a known release of it.
$(TOOLS): requirements-dev.txt
	$(PYTHON) -m venv build/venv
	build/venv/bin/python -m pip install --quiet --no-compile pip==25.0.1 -r $<
	touch $@

# Every pin's headers and the libraries that most tests call, in a folder for each release.
cuda: $(TOOLS)
	$(PINS) fetch

all-cuda: cuda
	$(PINS) fetch-all
	$(PINS) check-exports

exports: cuda
	$(PINS) exports

regenerate: exports
	$(PINS) generate

generated: cuda
	$(PINS) check-generated

cpp: $(TOOLS)
	$(CONFIGURE) -B build/cpp -DCUDALIB_BENCHMARKS=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
	  $(CPP_OPTIONS)
	cmake --build build/cpp
	cmake --install build/cpp --prefix build/prefix > build/cpp/install.log

python: $(TOOLS)
	build/venv/bin/python -m pip install --quiet --no-build-isolation -Cbuild-dir=build/python \
	  -Ccmake.define.CMAKE_EXPORT_COMPILE_COMMANDS=ON .

cpp-tests: cpp
	$(CTEST) --test-dir build/cpp

# Where no CUDA is installed, the fetched one serves. With a GPU, the tests run in one process, since
# some fill it.
python-tests: cpp python cuda
	python -c 'import cudalib; exit(not cudalib.available("cudart"))' || \
	  export LD_LIBRARY_PATH="$(CURDIR)/build/cuda/13.0/nvidia/cu13/lib"; \
	python -m pytest --dist loadfile \
	  -n "$$(python -c 'import cudalib; print(0 if cudalib.device_count() else $(JOBS))')"

# A process loads one release. A pin such as 12.9+1 has too few libraries to stand alone.
add-on-tests: python all-cuda
	for release in $(WHOLE_RELEASES); do \
	  CUDALIB_CUDA_MAJOR=$${release%.*} PYTHONPATH="$(CURDIR)/build/cuda/$$release" \
	    python -m pytest tests/python/libraries || exit; \
	done

sanitizers: sanitize-address,undefined sanitize-thread
sanitize-%: $(TOOLS)
	$(CONFIGURE) -B "build/$(subst $(comma),-,$@)" -DCUDALIB_SANITIZE=$* -DCUDALIB_ALL_MAJORS=OFF \
	  -DCMAKE_BUILD_TYPE=None
	cmake --build "build/$(subst $(comma),-,$@)" --target sanitized_tests
	$(CTEST) --test-dir "build/$(subst $(comma),-,$@)" --label-regex sanitized
comma := ,

lint: cpp python cuda
	scripts/lint

# Unoptimised, which builds sooner and leaves Python's and pybind11's assertions on.
free-threaded:
	$(FREE_THREADED_PYTHON) -m venv build/free-threaded
	build/free-threaded/bin/python -m pip install --quiet --no-compile -Ccmake.build-type=None . \
	  hypothesis pytest pytest-timeout scipy
	build/free-threaded/bin/python -m pytest tests/python/test_calls.py tests/python/test_types.py \
	  tests/python/test_array_protocols.py tests/python/test_sugar_emulated.py tests/python/test_trace.py

# The source distribution, and from it a wheel under the oldest manylinux policy that it meets.
wheel: $(TOOLS)
	rm -rf build/dist
	python -m build --outdir build/dist
	auditwheel repair --wheel-dir dist build/dist/*.whl
	cp build/dist/*.tar.gz dist

benchmarks: cpp python
	python -m benchmarks

# The manual as a site: open build/manual/index.html.
docs: $(TOOLS)
	PYTHONPATH=scripts:generator build/venv/bin/python -m mkdocs build

clean:
	rm -rf .venv build dist
