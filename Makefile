GO      := $(CURDIR)/.make/go
NEED    := $(CURDIR)/.make/need
VERSION := $(shell sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
LDFLAGS := -s -w -X main.version=$(VERSION)
LINTER  := v2.15.0
TOOLS   := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/fourtrack
PREFIX  ?= $(HOME)/.local

export GOFLAGS     := -trimpath -buildvcs=false
export CGO_ENABLED := 1

.PHONY: run build cli test race vet lint bench stage package install uninstall windows clean

run: build ## Open the window. ARGS are passed on.
	bin/fourtrack $(ARGS)

build: ## The app, with its window.
	@$(NEED) go window
	$(GO) build -ldflags '$(LDFLAGS)' -o bin/fourtrack ./cmd/fourtrack

cli: ## The command line alone, linked statically.
	@$(NEED) go
	CGO_ENABLED=0 $(GO) build -ldflags '$(LDFLAGS)' -o bin/fourtrack-cli ./cmd/fourtrack

test: ## Every test. Those of the window bring their own display and sound device.
	@$(NEED) go window test
	$(GO) test -timeout 30m ./...

race: ## The tests under the race detector, with the app that they build.
	@$(NEED) go window test
	GOFLAGS='$(GOFLAGS) -race' $(GO) test -short -timeout 60m ./...

vet: ## Type-check with and without the window.
	@$(NEED) go window
	$(GO) vet ./...
	CGO_ENABLED=0 $(GO) vet ./...

lint:
	@$(NEED) go window
	test -x $(TOOLS)/lint-$(LINTER)/golangci-lint || \
		CGO_ENABLED=0 GOBIN=$(TOOLS)/lint-$(LINTER) $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER)
	PATH="$$($(GO) env GOROOT)/bin:$$PATH" $(TOOLS)/lint-$(LINTER)/golangci-lint run ./...

bench: cli ## Time `check` beside ffmpeg, then the library, the player and the window.
	@$(NEED) bench
	CGO_ENABLED=0 $(GO) run ./cmd/bench -binary bin/fourtrack-cli
	CGO_ENABLED=0 $(GO) test -p 1 -run '^$$' -bench . -timeout 60m ./audio/... ./review/... ./cmd/libgen ./ui/...

stage: build cli
	.make/stage dist/fourtrack-$(VERSION)

package: stage ## A Linux archive with the app, its desktop entry and the static binary.
	@$(NEED) package
	tar -C dist -cJf dist/fourtrack-$(VERSION)-linux-$$($(GO) env GOARCH).tar.xz --owner=0 --group=0 fourtrack-$(VERSION)

install: stage ## Install the same under PREFIX.
	dist/fourtrack-$(VERSION)/install '$(PREFIX)'

uninstall:
	.make/install --remove '$(PREFIX)'

windows: ## Cross-build the app and the command line for Windows.
	@$(NEED) go windows
	GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc \
		$(GO) build -ldflags '$(LDFLAGS) -H=windowsgui' -o dist/windows/fourtrack.exe ./cmd/fourtrack
	GOOS=windows GOARCH=amd64 CGO_ENABLED=0 $(GO) build -ldflags '$(LDFLAGS)' -o dist/windows/fourtrack-cli.exe ./cmd/fourtrack
	GOOS=windows .make/notices > dist/windows/THIRD-PARTY-NOTICES.txt
	cp LICENSE dist/windows/LICENSE.txt

clean:
	rm -rf bin dist
