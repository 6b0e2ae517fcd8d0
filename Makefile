# Each target makes the environment that it needs, in .venv.
PYTHON ?= python3
ifeq ($(OS),Windows_NT)
BIN := .venv/Scripts
else
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)
endif

.PHONY: app app-archive release lock test-app test-desktop
.PHONY: sim test lint test-install test-windows test-stress test-appliance test-card test-arm bench bench-endurance kit pictures translations requirements voice

sim: .venv/desktop
	$(BIN)/ladderlight-sim $(ARGS)

# The app holds the versions in requirements.lock and nothing else, so it has an environment of its own.
APP_BIN := .venv-app/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
app: .venv/uv
	$(BIN)/uv venv --quiet --allow-existing --no-python-downloads --python .venv .venv-app
	$(BIN)/uv pip sync --quiet --python .venv-app --require-hashes requirements.lock
	$(APP_BIN)/pyinstaller --noconfirm --log-level WARN --workpath build/app app/ladderlight.spec

app-archive: app
	$(BIN)/python app/pack.py

# A draft, so that someone starts each bundle before a family does.
release:
	gh release create "$${TAG:?name the tag, as in TAG=v2.0.0}" dist/release/* --draft --verify-tag --generate-notes

lock: .venv/uv
	$(BIN)/uv pip compile --quiet --no-python-downloads --universal --python-version 3.11 --generate-hashes \
	    --no-header --no-annotate pyproject.toml --extra desktop --group app -o requirements.lock $(ARGS)

# Hundreds of processes start, and without bytecode each would compile the project anew.
unexport PYTHONDONTWRITEBYTECODE
test: .venv/dev
	$(BIN)/python -m compileall -q firmware simulator hw
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

# For Windows and macOS. They lack some tools, so a skipped test is no failure there.
test-desktop: .venv/dev
	CI= $(BIN)/pytest -n auto --dist worksteal -m 'not linux' $(ARGS)

test-app: .venv/dev app
	nice timeout 1h $(BIN)/pytest -v tests/bundle/story.py $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-install: .venv/dev
	$(BIN)/python -m tests.install $(ARGS)

test-windows: .venv/dev
	nice timeout 1h $(BIN)/python -m tests.windows $(ARGS)

test-stress: .venv/dev
	$(BIN)/python -m tests.stress

# What --stepwise remembers is kept with the disks, so that deleting them starts anew.
PROGRESS := $(if $(APPLIANCE_DISKS),-o 'cache_dir=$(APPLIANCE_DISKS)/progress')
test-appliance: .venv/dev
	nice timeout 6h $(BIN)/pytest -x -s -v $(PROGRESS) tests/appliance/story.py tests/appliance/card_story.py $(ARGS)

test-card: .venv/dev
	nice timeout 6h $(BIN)/pytest -x -s -v $(PROGRESS) tests/appliance/card_story.py $(ARGS)

test-arm: .venv/dev
	nice timeout 1h $(BIN)/pytest -s -v tests/appliance/arm.py $(ARGS)

bench: .venv/dev app
	$(BIN)/python -m compileall -q firmware simulator hw
	$(BIN)/python -m tests.benchmarks

bench-endurance: .venv/dev
	$(BIN)/python -m tests.benchmarks.endurance

kit: .venv/desktop
	$(BIN)/python hw/renew_reference.py

translations: .venv/dev
	$(BIN)/python scripts/update_catalogues.py $(ARGS)

requirements: .venv/dev
	$(BIN)/python scripts/pin_requirements.py

# The speech programs are large, so they have an environment of their own.
VOICE_BIN := .venv-voice/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
voice: .venv-voice/whisper-small/model.bin
	$(VOICE_BIN)/python scripts/renew_voice.py $(ARGS)

.venv-voice/whisper-small/model.bin: scripts/voice-requirements.txt
	$(PYTHON) -m venv .venv-voice
	$(VOICE_BIN)/pip install --quiet --editable . --requirement $<
	$(VOICE_BIN)/ct2-transformers-converter --force --model openai/whisper-small \
	    --quantization int8 --copy_files tokenizer.json --output_dir $(@D)

pictures: .venv/dev
	$(BIN)/python -m tests.show.screen.renew
	$(BIN)/python -m tests.simulator.renew_recording
	$(BIN)/python -m tests.simulator.renew_panel_picture
	$(BIN)/python -m tests.simulator.renew_page_pictures

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	    { echo 'This needs Python 3.11 or later. Name one: make PYTHON=python3.13'; exit 1; }
	$(PYTHON) -m venv .venv || { rm -f $@; exit 1; }

.venv/uv: | .venv/pyvenv.cfg
	$(BIN)/pip install --quiet uv
	touch $@

.venv/desktop: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --editable '.[desktop]'
	touch $@

# The Pi's own libraries run on the virtual Pi, which needs Linux and a C compiler.
# Where lgpio has no wheel, it builds with swig, and PYPI=1 makes it bring its C library along.
.venv/dev: .venv/desktop
	$(BIN)/python -m pip install --quiet 'pip>=25.1'
	$(BIN)/pip install --quiet --group dev
	if [ "$$(uname)" = Linux ] && command -v cc >/dev/null; then \
	    $(BIN)/pip install --quiet swig==4.3.1 setuptools wheel && \
	    PYPI=1 $(BIN)/pip install --quiet --no-build-isolation 'lgpio>=0.2.2.0' && \
	    $(BIN)/pip install --quiet --editable '.[pi]'; \
	fi
	touch $@
