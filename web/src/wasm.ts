/** Compiles a file of the site as it arrives, whatever type the host gives it. */
export async function compile(name: string): Promise<WebAssembly.Module> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
  return WebAssembly.compileStreaming(new Response(response.body, { headers: { "Content-Type": "application/wasm" } }));
}
