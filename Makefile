# Needs Python 3.11 or later. Pass flags to prove and the benchmarks with ARGS, as in ARGS='--only sum_squares'.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check

.PHONY: prove test lint setup bench bench-triton bench-sentryward bench-libraries bench-compiled bench-equivalence bench-faults bench-ablation bench-ptx bench-relax bench-repairs train fuzz
.DELETE_ON_ERROR:

prove: setup
	$(BIN)/python corpus/prove.py $(ARGS)

# The tests of a file stay on one worker, so that what they share is computed once.
test: setup build/oldest/.installed
	$(BIN)/python -m pytest -q --numprocesses 2 --dist loadfile --no-loadscope-reorder --durations 10 $(ARGS)

lint: .venv/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# An editable install has no bytecode, and compiling it at each start costs more than a small check.
setup: .venv/.installed
	$(BIN)/python -m compileall -q pyfrontend
	$(BIN)/warpproof setup

# ARGS are for the Triton half. One after the other, so that neither disturbs the other's times.
bench: bench-triton
	$(MAKE) bench-sentryward ARGS=

bench-triton: setup build/tilelens/.installed
	$(BIN)/python benchmarks/corpus.py $(ARGS)

bench-sentryward: setup build/sentryward/.installed
	$(BIN)/python benchmarks/ptx.py $(ARGS)

bench-libraries: setup build/libraries/.installed
	PYTHONPATH=build/libraries $(BIN)/python benchmarks/libraries.py $(ARGS)

bench-equivalence: setup
	$(BIN)/warpproof check corpus/libraries/equivalence/liger.toml --no-cache $(ARGS)

bench-faults: setup build/libraries/.installed
	PYTHONPATH=build/libraries $(BIN)/python benchmarks/seeded_faults.py $(ARGS)

bench-ptx: setup build/sentryward/.installed build/libraries/.installed build/cutlass/.installed
	PYTHONPATH=build/libraries $(BIN)/python benchmarks/real_kernels.py $(ARGS)

# ARGS start with a folder of cases.
bench-compiled: setup
	$(BIN)/python benchmarks/compiled.py $(ARGS)

bench-relax: setup build/libraries/.installed build/cutlass/.installed
	PYTHONPATH=build/libraries $(BIN)/python benchmarks/relaxed.py $(ARGS)

bench-repairs: setup
	$(BIN)/python benchmarks/repairs.py $(ARGS)

bench-ablation: setup build/libraries/.installed
	PYTHONPATH=build/libraries $(BIN)/python training/collect.py
	PYTHONPATH=build/libraries:training $(BIN)/python benchmarks/ablation.py $(ARGS)

fuzz: .venv/.installed build/atheris/.installed
	for reader in ptx launch ttir contract suite; do \
		PYTHONPATH=build/atheris:tests $(BIN)/python -m fuzzing $$reader -max_total_time=60 -artifact_prefix=build/ $(ARGS) || exit; \
	done

train: setup build/libraries/.installed
	PYTHONPATH=build/libraries $(BIN)/python training/collect.py
	$(BIN)/python training/train.py

# PyTorch comes first, with the libraries that its build needs. Its CUDA builds ask for a Triton of their own,
# which the pinned one then replaces.
.venv/.installed: requirements.txt pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(PIP) install --quiet "$$(grep '^torch==' requirements.txt)"
	$(PIP) install --quiet --no-deps --requirement requirements.txt
	$(PIP) install --quiet --no-deps --no-build-isolation --editable .
	touch $@

# TileLens has its own Triton and Z3. It finds PyTorch in .venv, which comes last on its path.
build/tilelens/.installed: benchmarks/tilelens-requirements.txt | .venv/.installed
	$(BIN)/python -m venv --clear build/tilelens
	build/tilelens/bin/python -m pip --disable-pip-version-check install --quiet --requirement $<
	$(BIN)/python -c 'import site; print(site.getsitepackages()[0])' \
		> "$$(build/tilelens/bin/python -c 'import site; print(site.getsitepackages()[0])')/torch.pth"
	touch $@

build/libraries/.installed: corpus/libraries/requirements.txt
build/cutlass/.installed: corpus/real/requirements.txt
build/oldest/.installed: tests/oldest-requirements.txt
build/atheris/.installed: tests/fuzzing/requirements.txt
build/libraries/.installed build/cutlass/.installed build/oldest/.installed build/atheris/.installed: | .venv/.installed
	rm -rf $(@D)
	$(PIP) install --quiet --no-deps --target $(@D) --requirement $^
	touch $@

build/sentryward/.installed: benchmarks/sentryward-requirements.txt | .venv/.installed
	$(BIN)/python -m venv --clear build/sentryward
	build/sentryward/bin/python -m pip --disable-pip-version-check install --quiet --requirement $<
	touch $@
