// Command site builds the page into dist/, and with -serve then serves it on this machine.
// Run it from the top of the repository.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/evanw/esbuild/pkg/api"
)

const dist = "dist"

func main() {
	log.SetFlags(0)
	port := flag.String("serve", "", "the port to serve on; 0 takes any that is free")
	flag.Parse()
	log.Println("Building the page. The first time takes a minute or two.")
	if err := build(); err != nil {
		log.Fatal(err)
	}
	if *port != "" {
		log.Fatal(serve(*port))
	}
}

func build() error {
	if err := os.MkdirAll(dist, 0o755); err != nil {
		return err
	}
	page, err := os.ReadFile("index.html")
	if err != nil {
		return err
	}
	return errors.Join(compile("engine"), compile("stage"), bundle(), os.WriteFile(filepath.Join(dist, "index.html"), page, 0o644))
}

func compile(name string) error {
	command := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dist, name+".wasm"), "./wasm/"+name)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOEXPERIMENT=simd")
	command.Stderr = os.Stderr
	return command.Run()
}

func bundle() error {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{"web/src/main.ts", "web/src/worker.ts", "web/src/stage-frame.ts", "web/styles/basins.css"},
		EntryNames:  "[name]", Outdir: dist, Bundle: true, Write: true, Target: api.ES2022, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifySyntax: true, LogLevel: api.LogLevelWarning,
		Alias: map[string]string{"go-runtime": filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js")},
	})
	if len(result.Errors) > 0 {
		return errors.New("the page's scripts do not build")
	}
	return nil
}

func serve(port string) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
	if err != nil {
		return fmt.Errorf("%w; choose another port, as in make serve PORT=8081", err)
	}
	fmt.Printf("Basins is at http://%s/\n", listener.Addr())
	files := http.FileServer(http.Dir(dist))
	server := http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	})}
	return server.Serve(listener)
}
