// Runs in the stage's own frame, and stands between Ebitengine and the browser.
import "go-runtime";
import type { StageMessage, StageReport } from "./stage";

self.onmessage = async ({ data, ports: [port], source }: MessageEvent<WebAssembly.Module>) => {
  if (source !== parent || !port) return;
  const report = (news: StageReport) => port.postMessage(news);

  // Ebitengine asks for every animation frame. It gets one only when there is something new to paint.
  const nextFrame = requestAnimationFrame.bind(window);
  let held: FrameRequestCallback | undefined;
  let unpainted = false;
  const hold = (callback: FrameRequestCallback): number => {
    held = unpainted ? undefined : callback;
    return unpainted ? nextFrame(callback) : 0;
  };
  const stagePainted = () => {
    if (unpainted) report("painted");
    unpainted = false;
  };
  Object.assign(window, { requestAnimationFrame: hold, stagePainted });

  // Ebitengine would reload the frame, however often the context is lost.
  const lost = (event: Event) => {
    event.stopImmediatePropagation();
    report("lost");
  };
  addEventListener("webglcontextlost", lost, true);

  const go = new Go();
  go.run(await WebAssembly.instantiate(data, go.importObject)).finally(() => report("failed"));
  port.onmessage = ({ data: { marks, scale } }: MessageEvent<StageMessage>) => {
    stageShow(marks, scale);
    unpainted = true;
    if (held) hold(held);
  };
  report("ready");
};
