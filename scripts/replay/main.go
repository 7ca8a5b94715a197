// Command replay runs a link without a browser, and prints its result as JSON or one panel as SVG.
//
//	replay [-file PATH] [-svg PANEL] LINK
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"basins/core/lab"
	"basins/core/lab/labs"
	"basins/core/lab/patterns"
	"basins/core/link"
	"basins/core/scene"
)

const usage = "usage: replay [-file PATH] [-svg PANEL] LINK"

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, out, messages io.Writer) (status int) {
	err := replay(args, out, messages)
	if errors.Is(err, flag.ErrHelp) {
		_, err = fmt.Fprintln(out, usage)
	}
	if err != nil {
		_, _ = fmt.Fprintln(messages, err)
		return 2
	}
	return 0
}

func replay(args []string, out, messages io.Writer) error {
	flags := flag.NewFlagSet("replay", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	path, panel := flags.String("file", "", ""), flags.String("svg", "", "")
	if err := flags.Parse(args); err != nil {
		return fmt.Errorf("%w; %s", err, usage)
	}
	if flags.NArg() != 1 {
		return errors.New("give one link, in quotes, after any options; " + usage)
	}
	request, err := labs.Read(flags.Arg(0))
	if err == nil && *path != "" {
		request, err = drop(*path, request)
	}
	if err != nil {
		return err
	}
	finished, err := request.Replay()
	if err != nil {
		return err
	}
	if check, digest := request.Settings.Text("check"), lab.Digest(finished); check != "" && check != digest {
		_, _ = fmt.Fprintf(messages, "this run differs from the one that was shared: its check is %s, not %s\n", digest, check)
	}
	if *panel != "" {
		return printPanel(out, request, finished, *panel)
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(request.Result(finished))
}

func drop(path string, request labs.Request) (labs.Request, error) {
	file, err := os.Open(path)
	if err != nil {
		return request, err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, patterns.MaxFileSize+1))
	if err != nil {
		return request, err
	}
	return request.WithFile(string(text))
}

func printPanel(out io.Writer, request labs.Request, finished lab.Run, name string) error {
	request, err := request.With(link.Edit{"panels": name})
	if err != nil {
		return err
	}
	view, err := request.Show(finished)
	if err != nil {
		return err
	}
	if len(view.Panels) != 1 {
		return fmt.Errorf("-svg takes one panel, not %s", link.Quote(name))
	}
	palette, picture := scene.Light, scene.NewPanel(scene.Rect{W: 560, H: 380})
	if request.Settings.Text("theme") == "dark" {
		palette = scene.Dark
	}
	view.Panels[0].Draw(picture)
	_, err = fmt.Fprintln(out, picture.SVGFile(palette, view.Panels[0].Title))
	return err
}
