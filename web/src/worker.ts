// Hosts the engine, and keeps it working in slices between which commands can arrive.
import "go-runtime";
import { compile } from "./wasm";

const started = (async () => {
  const go = new Go();
  const instance = await WebAssembly.instantiate(await compile("engine.wasm"), go.importObject);
  // make bench reads its size.
  Object.assign(self, { engineMemory: instance.exports.mem });
  go.run(instance).then(() => reportError(new Error("it exited")));
})();
started.catch(reportError);

// A timer would wait 4 ms between slices.
const ticks = new MessageChannel();
let scheduled = false;

function continueIf(busy: boolean): void {
  if (!busy || scheduled) return;
  scheduled = true;
  ticks.port1.postMessage(null);
}

ticks.port2.onmessage = () => {
  scheduled = false;
  continueIf(engineWork());
};

self.onmessage = async ({ data }: MessageEvent<string>) => {
  await started;
  continueIf(engineDo(data));
};
