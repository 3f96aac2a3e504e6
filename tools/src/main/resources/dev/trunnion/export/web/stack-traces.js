// Loads a game's module so that its exceptions have stack traces, with the frames of the game's own classes.
// The module's section trunnion.lines is JSON: rows of an address and the frames from there on, innermost first,
// each of them [class, method, file, line].
async function loadWithStackTraces(code) {
  // Chromium's ten may not reach past the engine's frames.
  Error.stackTraceLimit = 100;
  let rows;

  function framesAt(address) {
    rows ??= JSON.parse(new TextDecoder().decode(WebAssembly.Module.customSections(program.module, "trunnion.lines")[0]));
    const frames = rows.findLast(([start]) => start <= address)?.[1] ?? [];
    return frames.map(([className, method, file, line]) => ({className, method, file, line}));
  }

  function takeStackTrace() {
    const error = new Error();
    const addresses = () => [...error.stack.matchAll(/wasm-function\[\d+]:(0x[\da-f]+)/g)].map(match => Number(match[1]));
    return {getStack: () => addresses().flatMap(framesAt)};
  }

  const program = await TeaVM.wasmGC.load(code, {installImports: imports => Object.assign(imports.teavm, {takeStackTrace})});
  return program;
}
