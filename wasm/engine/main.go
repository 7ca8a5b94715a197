//go:build js

// Command engine runs a session in a web worker. web/src/worker.ts calls its two functions.
package main

import (
	"encoding/json"
	"runtime/debug"
	"syscall/js"
	"time"

	"basins/core/session"
)

// A command waits for at most about one slice.
const slice = 10 * time.Millisecond

func main() {
	// WebAssembly memory never shrinks, so garbage must not pile up beside 64 MB matrices.
	debug.SetMemoryLimit(400 << 20)
	s := session.New()
	export := func(name string, call func(args []js.Value)) {
		js.Global().Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			call(args)
			for _, reply := range s.Replies() {
				post(reply)
			}
			return s.Busy()
		}))
	}
	export("engineDo", func(args []js.Value) {
		var command session.Command
		must(json.Unmarshal([]byte(args[0].String()), &command))
		s.Do(command)
	})
	export("engineWork", func([]js.Value) { s.Work(slice) })
	select {}
}

func post(reply session.Reply) {
	text, err := json.Marshal(reply)
	must(err)
	marks := js.Global().Get("Uint8Array").New(len(reply.Marks))
	js.CopyBytesToJS(marks, reply.Marks)
	js.Global().Call("postMessage", map[string]any{"json": string(text), "marks": marks}, []any{marks.Get("buffer")})
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
