# Builds, plays and tests. `make help` lists the targets.
# Every path is relative, so the checkout may have spaces in its path.

SEED ?= 3
FIRST ?= 1
LAST ?= 100
PREFIX ?= $(HOME)/.local
# WSL exports the host name as NAME, so only a NAME on the command line counts.
override NAME := $(if $(filter command,$(origin NAME)),$(value NAME))
# Recipes read these from the environment, so that spaces and quotes in them stay text.
export SEED FIRST LAST NAME BOT_ARGS TESTER PREFIX DESTDIR ONLY

# The JVM may need another locale; see the script.
export LC_ALL := $(shell . tester/jvm.sh; echo "$${LC_ALL-}")

BOT := target/release/collapsing-maze
JAR := target/tester.jar
BOT_COMMAND := "$(BOT)$${BOT_ARGS:+ $$BOT_ARGS}"
JAVA := . tester/jvm.sh; exec_java
CARGO_FLAGS := --locked --target-dir target
# Concatenation without invokedynamic shortens the tester's start-up.
JAVAC := javac --release 17 -encoding UTF-8 -XDstringConcat=inline
# The directories are listed too, so that deleting a file also causes a rebuild.
TESTER_FILES := $(wildcard tester/src/* tester/src/*/*.java tester/web/src tester/web/src/*)
TEST_FILES := $(wildcard tester/test/* tester/test/*/*.java)
JAVA_FILES := $(filter %.java,$(TESTER_FILES) $(TEST_FILES))

need = $(if $(shell command -v $(1) 2>/dev/null),,$(error $(1) is missing: install $(2)))
JDK := a JDK, 17 or later (Debian, Ubuntu: apt install default-jdk)
JDK_VERSION = $(shell javac -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
LINKER := a C linker for Rust (Debian, Ubuntu: apt install gcc)
need_rust = $(call need,cargo,Rust from https://rustup.rs)$(call need,cc,$(LINKER))
need_java = $(call need,java,$(JDK))
need_jdk = $(call need,javac,$(JDK))$(call need,jar,$(JDK))$(need_java)

.PHONY: build tools bot tester run test test-rust test-java lint lint-java batch compare baseline runs duel bench
.PHONY: lint-web
.PHONY: chaser install uninstall clean help
.DELETE_ON_ERROR:

build: tools bot tester ## Build the bot and the tester

# Reports a missing tool before anything is built.
tools:
	@$(need_rust)$(need_jdk):

bot:
	@$(need_rust)cargo build --release $(CARGO_FLAGS)

tester: $(JAR)

# The jar is replaced atomically: a running tester keeps its own, and two scripts can build concurrently.
$(JAR): $(TESTER_FILES) Makefile
	@$(need_jdk)$(if $(shell [ 0$(JDK_VERSION) -ge 17 ] && echo ok),,$(error javac is too old: install $(JDK)))
	@echo "Building $@"
	@mkdir -p target/tester && temporary=$$(mktemp -d target/tester/XXXXXX) && trap 'rm -r $$temporary' EXIT \
		&& $(JAVAC) -d $$temporary/classes $(filter %.java,$^) \
		&& jar --create --no-compress --file $$temporary/jar --main-class main.Main \
			-C $$temporary/classes . -C tester web/src \
		&& mv $$temporary/jar $@

target/tester-tests/built: $(JAR) $(TEST_FILES)
	@rm -rf $(@D) && mkdir -p $(@D)
	@$(JAVAC) -cp $(JAR) -d $(@D) $(filter %.java,$^)
	@touch $@

ifeq ($(TESTER),)
run: build ## Play one game: SEED=3, BOT_ARGS=..., TESTER_ARGS=..., TESTER=someone/elses.jar
	@$(JAVA) -jar $(JAR) -exec $(BOT_COMMAND) -seed "$$SEED" -png target/games -html target/games $(TESTER_ARGS)
else
run: bot
	@$(need_java)case $$TESTER in \~/*) TESTER=$$HOME$${TESTER#?} ;; esac; \
		java -jar "$$TESTER" -exec $(BOT_COMMAND) -seed "$$SEED" $(TESTER_ARGS)
endif

test: tools test-rust test-java ## Run all tests

test-rust: ## Run the Rust tests
	@$(need_rust)cargo test $(CARGO_FLAGS)

test-java: build target/tester-tests/built ## Run the Java tests: ONLY=PartOfAName
	@java -ea -Djava.awt.headless=true -cp $(JAR):target/tester-tests testing.Runner target/tester-tests "$$ONLY"

lint: tools lint-java lint-web ## Run the linters of every language
	@$(call need,shellcheck,ShellCheck (Debian, Ubuntu: apt install shellcheck))
	cargo fmt --check
	cargo clippy $(CARGO_FLAGS) --all-targets -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc $(CARGO_FLAGS) --no-deps
	shellcheck -x $(wildcard .ci/run tester/*.sh tester/*/*.sh scripts/*.sh)
	$(wildcard tester/starters/lint.sh)

lint-web:
	tester/web/lint.sh

lint-java:
	@$(call need,checkstyle,Checkstyle (Debian, Ubuntu: apt install checkstyle))
	@echo "javac -Xlint:all -Werror"
	@$(JAVAC) -Xlint:all -Werror -d target/tester-lint $(JAVA_FILES)
	checkstyle -c tester/checkstyle.xml tester/src tester/test tester/starters

batch: build ## Score this build on many seeds: FIRST=1 LAST=100, NAME=idea, BOT_ARGS=..., TESTER_ARGS=...
	@scripts/batch.sh "$$FIRST" "$$LAST" --archive .batches $${NAME:+"--name=$$NAME"} --exec $(BOT_COMMAND) $(TESTER_ARGS)

compare: tester ## Compare the last batch, or NAME=idea, with the baseline or else the batch before
	@scripts/compare.sh $${NAME:+"$$NAME"}

baseline: tester ## Pin a run and its build as the baseline: NAME=idea (default: the last batch)
	@scripts/baseline.sh $${NAME:+"$$NAME"}

runs: tester ## List all runs, best first, and the past duels
	@scripts/runs.sh

duel: build ## Play this build against the baseline's until a verdict: BOT_ARGS, TESTER_ARGS, DUEL_ARGS=--no-loss
	@scripts/duel.sh $(BOT_COMMAND) $(TESTER_ARGS) $(DUEL_ARGS)

bench: build ## Play a few fixed games, and print their score, time and signature
	@scripts/bench.sh

chaser: bot ## Solve and explain the Chaser examples
	@$(BOT) chaser --explain < tests/data/chaser/examples.txt

install: build ## Install the bot, the tester and the docs: PREFIX=~/.local
	@sh tester/install.sh install $(BOT) $(JAR)

uninstall: ## Remove what `make install` added: PREFIX=~/.local
	@sh tester/install.sh uninstall

clean: ## Delete the build; runs and images stay
	rm -rf target/debug target/doc target/release target/tester target/tester-tests target/tester-lint $(JAR)

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.* ## /\1|/p' Makefile | awk -F '|' '{ printf "make %-10s %s\n", $$1, $$2 }'
