export CGO_ENABLED := 0

# 1.2.0 at the tag v1.2.0, 1.2.0-3-g1a2b3c4 three commits later, and counted from 0.0.0 before the first tag.
ifndef VERSION
VERSION := $(patsubst v%,%,$(shell git describe --tags --match 'v[0-9]*' --dirty 2>/dev/null || \
	{ count=$$(git rev-list --count HEAD 2>/dev/null) && echo 0.0.0-$$count-g$$(git describe --always --exclude '*' --dirty); } || \
	echo 0.0.0))
endif
PORT ?= 8080

.PHONY: run run-web test lint api renew-api web serve dist art fonts puzzles screenshots bench clean

# Play. Pass flags with ARGS='--mode sprint'. Hosting needs the web build beside the program,
# so that is brought up to date in the background, with whatever time the game leaves over.
run:
	go build -ldflags '-X main.version=$(VERSION)' -o dist/run/ .
	@nice -n 19 make -s run-web VERSION=$(VERSION) >dist/run/web.log 2>&1 &
	exec dist/run/linefall $(ARGS)

# A stale build loses its page first, and is then not served.
RUN_PAGE := dist/run/web/index.html
run-web:
	test -f $(RUN_PAGE) && test -z "$$(find main.go go.mod assets audio game internal ui -newer $(RUN_PAGE))" || \
		{ rm -f $(RUN_PAGE) && go run ./internal/tools/web -version $(VERSION) -out dist/run/web; }

# Uncached, since Go cannot see what changes the programs that the end-to-end tests build.
# Those that mostly wait go first, so that the others can use the cores meanwhile. make lint does the vetting.
test:
	go test -count=1 -vet=off -p 3 ./internal/e2e ./ui ./internal/host ./internal/store ./internal/tools/web ./...

# The other systems are vetted as dist builds them, so that the two share the build cache.
AS_RELEASED = $$(grep '^-' internal/tools/release/flags.txt)
lint:
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "gofmt would change:" $$unformatted; exit 1; }
	go vet ./...
	GOOS=js GOARCH=wasm go vet $(AS_RELEASED) ./...
	GOOS=windows GOARCH=amd64 go vet $(AS_RELEASED) ./...
	GOOS=darwin GOARCH=arm64 go vet $(AS_RELEASED) ./...
	go tool -modfile=.ci/tools.mod staticcheck ./...

PUBLIC := game ui audio assets
# -trimpath keeps this machine's folders out of the descriptions.
APIDIFF := GOFLAGS=-trimpath go tool -modfile=.ci/tools.mod apidiff

# apidiff succeeds whatever it finds, so it is its report that must be empty. game.Revision is there to be raised.
api:
	@status=0; for package in $(PUBLIC); do \
		report=$$($(APIDIFF) -incompatible .ci/api/$$package.api linefall/$$package) || exit 1; \
		report=$$(echo "$$report" | grep -v '^- Revision: value changed'); \
		test -z "$$report" || { printf '%s breaks the released API:\n%s\n' $$package "$$report"; status=1; }; \
	done; exit $$status

renew-api: api
	for package in $(PUBLIC); do $(APIDIFF) -w .ci/api/$$package.api linefall/$$package || exit 1; done

web:
	go run ./internal/tools/web -version $(VERSION) -out dist/web

serve:
	go run ./internal/tools/web -version $(VERSION) -out dist/web -serve 127.0.0.1:$(PORT)

dist: web
	go run ./internal/tools/dist -version $(VERSION) -web dist/web -out dist

art:
	go run ./internal/tools/art

fonts:
	go run ./internal/tools/fonts

puzzles:
	go run ./internal/tools/miner

screenshots:
	go run ./internal/tools/screenshots

bench:
	go run ./internal/tools/bench

clean:
	rm -rf dist linefall linefall.exe
