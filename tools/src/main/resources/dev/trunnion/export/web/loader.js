// Downloads a game and starts it. The export puts TeaVM's runtime, the MANIFEST and stack-traces.js before this.
// The page must have a <canvas id="game">, and may have elements with the ids loading, progress and message.
(() => {
  "use strict";

  const NEWER_BROWSER = "Use Chrome or Edge 119, Firefox 121, Safari 18.2, or a later one.";
  /** A message gets a look if the page has no box for it, or has one that a fullscreen game would cover. */
  const STYLE = `
      :where(#game) { touch-action: none; outline: none; }
      :root:fullscreen #game {
        position: fixed; inset: 0; width: 100% !important; height: 100% !important;
        max-width: none !important; max-height: none !important; margin: 0 !important; border: 0 !important;
      }
      .trunnion-message, :root:fullscreen :where(#message) {
        position: fixed; left: 24px; bottom: 24px; z-index: 1000; padding: 16px; background: #262b38; color: white;
      }
      :where(#message button) { display: block; margin-top: 8px; }`;
  const home = document.currentScript.src;
  const outcome = document.documentElement.dataset;
  const parameters = new URLSearchParams(location.search);
  const element = id => document.getElementById(id);
  let hasStopped = false;

  // Messages

  function show(text, action, onClick) {
    const box = element("message") ?? document.body.appendChild(Object.assign(document.createElement("div"),
        {id: "message", className: "trunnion-message", role: "alert"}));
    const button = Object.assign(document.createElement("button"), {textContent: action, onclick: onClick});
    box.replaceChildren(text, button);
    box.hidden = false;
  }

  /** Shows the last message. It takes the focus from the game, which would keep Tab from reaching the button. */
  function showEnd(text, action) {
    show(text, action, () => location.reload());
    Object.assign(element("message"), {tabIndex: -1}).focus();
  }

  const reported = new Set();

  /** Tells the player of a fault that the game survives. */
  function notify(text) {
    if (!hasStopped) {
      console.error(text);
      outcome.error ??= text;
      show(text, "Close", () => {
        element("message").hidden = true;
        element("game").focus();
      });
    }
  }

  /** The same, but once, for what may happen in every frame. */
  function report(text) {
    if (!reported.has(text)) {
      reported.add(text);
      notify(text);
    }
  }

  function fail(text) {
    if (!hasStopped) {
      hasStopped = true;
      console.error(text);
      outcome.error ??= text;
      element("progress")?.remove();
      document.exitPointerLock?.();
      showEnd(text, "Reload");
    }
  }

  /** Java cannot catch these: a trap, or a stack that is used up. */
  function crash(error) {
    console.error(error);
    const isRecursion = /call stack|recursion/i.test(error.message);
    fail("The game crashed: " + (isRecursion ? "a method called itself too deeply" : error.message ?? error));
  }

  // Downloads

  let received = 0;

  async function download(address, read) {
    try {
      const response = await fetch(address);
      if (!response.ok) {
        throw new Error("the server answered " + response.status);
      }
      return await read(response);
    } catch (error) {
      const name = new URL(address).pathname.split("/").pop();
      throw new Error(location.protocol === "file:"
          ? "A browser cannot run this game from a folder. Put it on a web server."
          : `The game's file ${name} could not be downloaded: ${error.message}`);
    }
  }

  /** The game's files are compressed already, since many servers would not do it. */
  async function unpack(response, bytes) {
    const total = Object.values(MANIFEST.files).reduce((sum, file) => sum + file.bytes, 0);
    const counter = new TransformStream({
      transform(chunk, next) {
        received += chunk.length;
        element("progress")?.setAttribute("value", received / total);
        next.enqueue(chunk);
      },
    });
    const whole = await new Response(response.body.pipeThrough(counter)).blob();
    if (whole.size !== bytes) {
      throw new Error("the server sent another file, or only a part of this one");
    }
    const gzip = whole.slice(MANIFEST.headerBytes);
    return new Response(gzip.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  const downloadPart = ({name, bytes}) => download(new URL(name, home), response => unpack(response, bytes));

  /** An archive is the length of an index, that index as JSON, and then the files in its order. */
  function readArchive(buffer) {
    const length = new DataView(buffer).getUint32(0);
    let offset = 4 + length;
    const files = new Map();
    for (const [path, size] of JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, length)))) {
      files.set(path, new Int8Array(buffer, offset, size));
      offset += size;
    }
    return files;
  }

  async function downloadRecording() {
    if (!parameters.has("replay")) {
      return null;
    }
    const address = new URL(parameters.get("replay"), location.href);
    if (address.origin !== location.origin) {
      throw new Error("The address's replay must name a file on this site.");
    }
    return new Int8Array(await download(address, response => response.arrayBuffer()));
  }

  // Storage

  const settled = request => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  /** Sites serve many games from one origin, so each has a database under its save folder's name. */
  async function openStorage() {
    try {
      const opening = indexedDB.open("trunnion/" + MANIFEST.saveFolder);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files", {keyPath: "path"});
      const database = await settled(opening);
      return {database, files: await settled(database.transaction("files").objectStore("files").getAll())};
    } catch (error) {
      console.warn(error);
      return {database: null, files: []};
    }
  }

  /** The latest change to each file that the database has yet to take. One with no bytes deletes. */
  const unstored = new Map();

  /** Stores all changes or none, so that an old save is never deleted without its successor. */
  function commit(database) {
    const refused = error => notify(error?.name === "QuotaExceededError"
        ? "Nothing was saved, because this browser's storage is full. Free some space, and save again."
        : "Saved games and settings will be lost when the page closes, because this browser does not let it store data.");
    try {
      const changes = [...unstored.values()];
      const transaction = database.transaction("files", "readwrite");
      transaction.onabort = () => refused(transaction.error);
      transaction.oncomplete = () =>
          changes.filter(change => unstored.get(change.path) === change).forEach(change => unstored.delete(change.path));
      const files = transaction.objectStore("files");
      changes.forEach(change => change.bytes ? files.put(change) : files.delete(change.path));
      // The page may be about to close.
      transaction.commit();
    } catch (error) {
      refused(error);
    }
  }

  // Starting

  function requireWasmGC() {
    const moduleWithAStruct = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0];
    if (!globalThis.WebAssembly?.validate(new Uint8Array(moduleWithAStruct))) {
      throw new Error("This game needs WebAssembly with garbage collection, which this browser lacks. " + NEWER_BROWSER);
    }
  }

  /** A canvas with no size in CSS takes that of its pixels, and on a dense screen would grow in each frame. */
  function pinSize(canvas) {
    const {width, height, clientWidth, clientHeight} = canvas;
    Object.assign(canvas, {width: 2 * width, height: 2 * height});
    if (canvas.clientWidth !== clientWidth || canvas.clientHeight !== clientHeight) {
      Object.assign(canvas.style, {width: clientWidth + "px", height: clientHeight + "px"});
    }
    Object.assign(canvas, {width, height});
  }

  function run(frame) {
    requestAnimationFrame(function next(millis) {
      try {
        if (!hasStopped && frame(millis)) {
          requestAnimationFrame(next);
        }
      } catch (error) {
        crash(error);
      }
      if (!outcome.started && !hasStopped) {
        outcome.started = Math.round(performance.now());
        element("loading")?.remove();
      }
    });
  }

  async function start() {
    document.head.append(Object.assign(document.createElement("style"), {textContent: STYLE}));
    const canvas = element("game");
    if (!canvas) {
      throw new Error('The page has no <canvas id="game">.');
    }
    canvas.tabIndex = 0;
    pinSize(canvas);
    requireWasmGC();
    canvas.addEventListener("webglcontextlost", () => {
      // Chromium would show it white.
      canvas.style.visibility = "hidden";
      fail("The browser took the graphics away from this game, as it does when a driver restarts or memory runs out.");
    });
    const [program, files, recording, storage, labels] = await Promise.all([
      downloadPart(MANIFEST.files.code).then(loadWithStackTraces),
      downloadPart(MANIFEST.files.data).then(readArchive),
      downloadRecording(),
      openStorage(),
      navigator.keyboard?.getLayoutMap().catch(() => null),
    ]);
    if (recording) {
      files.set("recording", recording);
    }
    globalThis.trunnion = {
      canvas, run, report, fail,
      parameter: name => parameters.get(name),
      /** What is printed on a key, where the browser tells. */
      keyLabel: code => labels?.get(code) ?? null,
      has: path => files.has(path),
      view: path => files.get(path),
      storedFiles: () => storage.files.splice(0),
      /** Replaces one of the player's files, or with no bytes deletes it, at the next commit. */
      store: (path, bytes, modified) => unstored.set(path, {path, bytes, modified}),
      commit: () => commit(storage.database),
      warn: text => console.warn(text),
      /** A run of the address's frames or replay has ended. */
      finish: (hash, frames, stepMillis) => Object.assign(outcome, {frames, stepMillis, hash}),
      quit: () => showEnd("The game has ended.", "Play again"),
    };
    try {
      program.exports.main([]);
    } catch (error) {
      crash(error);
    }
  }

  const whenParsed = new Promise(resolve =>
      document.readyState === "loading" ? document.addEventListener("DOMContentLoaded", resolve) : resolve());
  whenParsed.then(start).catch(error =>
      fail(error.name === "CompileError" ? `This browser cannot compile the game (${error.message}). ${NEWER_BROWSER}` : error.message));
})();
