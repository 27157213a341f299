// Checks the browser, downloads the game with a progress bar, and runs it.
// index.html defines address, sentTo, visitType, turnTo, runKeptBuild, loadAfresh and doWithoutLoader.
"use strict";

const query = tidyQuery();
const cover = element("cover");
const serverMark = 'meta[name="linefall-server"]';

const translations = {
  en: {
    loading: "Loading…",
    again: "Try again",
    noWasm: "This browser has no WebAssembly, which Linefall needs. Use a recent Firefox, Chrome, Edge or Safari, and check that a security setting has not turned it off.",
    noWebGL: "This browser has no WebGL 2, which Linefall needs. Turn on graphics acceleration in its settings, or try another browser.",
    noServer: "A browser will not run Linefall straight from a folder. Put the folder on a web server, or use the desktop version.",
    noDownload: "The game could not be loaded. Check your connection.",
    stopped: "The game has stopped.",
  },
  zh: {
    loading: "正在加载…",
    again: "重试",
    noWasm: "Linefall 需要 WebAssembly，但此浏览器不支持。请使用较新的 Firefox、Chrome、Edge 或 Safari，并确认安全设置没有将其禁用。",
    noWebGL: "Linefall 需要 WebGL 2，但此浏览器不支持。请在浏览器设置中开启图形加速，或换用其他浏览器。",
    noServer: "浏览器无法直接从文件夹运行 Linefall。请将此文件夹放到网页服务器上，或使用桌面版。",
    noDownload: "游戏加载失败，请检查网络连接。",
    stopped: "游戏已停止运行。",
  },
};
const language = [query.get("lang") ?? "", ...navigator.languages].map(knownLanguage).find(Boolean);
const words = language === "zh" ? translations.zh : translations.en;

/**
 * Reads the address as links really come: with capitals, a second question mark before
 * tracking parameters, &amp; for &, or the punctuation of the sentence around it.
 * @returns {Map<string, string>}
 */
function tidyQuery() {
  const search = address.search.toLowerCase().replace(/[?&](amp;)?/g, "&");
  return new Map([...new URLSearchParams(search)].map(([name, value]) => [name.trim(), value.trim().replace(/[\p{P}>`]+$/u, "")]));
}

/**
 * @param {string} tag such as zh-CN or en_GB
 * @returns {string | undefined} its language, if the game speaks that
 */
function knownLanguage(tag) {
  return Object.keys(translations).find((code) => code === tag.toLowerCase().split(/[-_.]/)[0]);
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Covers the game with a message. The game calls this too, for a fatal error.
 * @param {string} title
 * @param {string} text
 */
function showMessage(title, text) {
  element("title").textContent = title;
  element("text").textContent = text;
  element("progress").hidden = true;
  element("again").hidden = false;
  cover.classList.remove("lifted");
}

/** @returns {boolean} */
function showingMessage() {
  return !element("again").hidden;
}

/** @returns {string} why the game cannot be loaded here, or "" if it can */
function obstacle() {
  if (typeof WebAssembly !== "object") return words.noWasm;
  return location.protocol === "file:" ? words.noServer : "";
}

/** @returns {boolean} whether WebGL 2 is missing, which the page then says. Asking is slow. */
function explainNoWebGL() {
  const gl = document.createElement("canvas").getContext("webgl2");
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  if (!gl) showMessage("Linefall", words.noWebGL);
  return !gl;
}

/**
 * @param {string} file
 * @returns {Promise<boolean>} whether the service worker will answer for it without the network
 */
async function isKept(file) {
  return Boolean(navigator.serviceWorker?.controller && await caches.match(file, { ignoreVary: true }).catch(() => undefined));
}

/**
 * @param {string} file this page's program
 * @returns {Promise<boolean>} whether the host now has another, or has become a Linefall server or ceased to be one
 */
async function isOutdated(file) {
  const answer = await fetch("?fresh", { redirect: "manual" }); // a redirect reads as empty, so a site that has moved is followed
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  return !fresh.querySelector(`[data-wasm="${file}"]`) || !fresh.querySelector(serverMark) !== !document.querySelector(serverMark);
}

/** @returns {string} the room's link if a Linefall server sent this page for one, or "" */
function roomLink() {
  const served = document.querySelector(serverMark);
  const path = address.pathname.replace(/(%[0-9a-f]{2})+/gi, (escaped) => new URLSearchParams(`text=${escaped}`).get("text") ?? "");
  return served && /^\/r\//i.test(path) ? address.origin + path : "";
}

/** @returns {string[]} the program's flags, from an address such as ?mode=sprint&seed=7&mute */
function flags() {
  // A page that is reloaded or restored opens at the title, which offers the unfinished game.
  const returning = ["reload", "back_forward"].includes(visitType);
  const room = roomLink();
  const args = room ? [room] : (returning ? [] : ["mode", "rules", "seed", "level", "game"]).concat("puzzle")
    .filter((name) => query.get(name))
    .map((name) => `--${name}=${query.get(name)}`);
  // Sites add a lang of their own to links, so one that the game lacks is no error.
  if (knownLanguage(query.get("lang") ?? "")) args.push(`--lang=${language}`);
  if (![undefined, "0", "false", "no", "off"].includes(query.get("mute"))) args.push("--mute");
  return args;
}

/**
 * Turns to the kept build, if there is one, when a download stands still.
 * @template T
 * @param {Promise<T>} step
 * @returns {Promise<T>}
 */
function patiently(step) {
  const patienceMillis = 15000;
  const timer = setTimeout(runKeptBuild, patienceMillis);
  return step.finally(() => clearTimeout(timer));
}

/**
 * @param {Response} response
 * @param {number} size the file's own size, which Content-Length is not if the host compresses it
 */
async function showProgress(response, size) {
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let received = 0;
  for (let part = await patiently(reader.read()); !part.done; part = await patiently(reader.read())) {
    received += part.value.length;
    bar.value = received / size;
  }
  if (received !== size) throw new Error("linefall.wasm is cut short, or of another version");
}

/**
 * @param {Request} request
 * @param {number | undefined} size for the progress bar, which has to read the file a second time
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<WebAssembly.Instance>}
 */
async function download(request, size, imports) {
  const response = await patiently(fetch(request));
  if (!response.ok) throw new Error(`linefall.wasm: HTTP ${response.status}`);
  const progress = size && showProgress(response.clone(), size);
  // Compiling while downloading needs the right media type, which not every host sends.
  const compiled = response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.instantiateStreaming(response, imports)
    : response.arrayBuffer().then((bytes) => WebAssembly.instantiate(bytes, imports));
  const [{ instance }] = await Promise.all([compiled, progress]);
  return instance;
}

/**
 * Go's glue sends both output streams to the console. This also keeps the
 * start of standard error, which is where a program that stops says why.
 * @returns {() => string}
 */
function watchStandardError() {
  const write = fs.writeSync;
  const decoder = new TextDecoder();
  let kept = "";
  fs.writeSync = (/** @type {number} */ stream, /** @type {Uint8Array} */ bytes) => {
    if (stream === 2 && kept.length < 1000) kept += decoder.decode(bytes, { stream: true });
    return write(stream, bytes);
  };
  return () => kept.split("\n", 2).join("\n");
}

/** Lifts the cover. The game calls this as it draws its first frame. */
function reveal() {
  // Only now, so that the offline copy comes from the browser's cache, and making it holds nothing up.
  navigator.serviceWorker?.register("sw.js").catch((error) => console.warn("Linefall will not work offline:", error));
  if (showingMessage()) return;
  cover.classList.add("lifted");
  document.querySelector("canvas")?.focus();
}

async function start() {
  const { wasm = "", size } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const reason = obstacle();
  if (reason) {
    showMessage("Linefall", reason);
    return;
  }
  const kept = await isKept(wasm);
  if (!kept && explainNoWebGL()) return; // a game that has run here before is left to find out by itself
  element("text").textContent = words.loading;
  element("progress").hidden = kept;

  const go = new Go();
  const load = (/** @type {RequestCache} */ cache) => download(new Request(wasm, { cache }), kept ? undefined : Number(size), go.importObject);
  const loading = load("default").catch(() => load("reload")); // the browser's cache may have it from an unfinished upload
  // A room's page always comes from the host.
  if (kept && !sentTo && !roomLink() && await isOutdated(wasm).catch(() => false)) {
    turnTo("fresh");
    return;
  }
  const instance = await loading;
  const standardError = watchStandardError();
  go.argv = ["linefall", ...flags()];
  go.exit = (/** @type {number} */ status) => {
    const wrongUsage = status === 2 && !/^(panic|fatal)/.test(standardError());
    if (wrongUsage) element("again").onclick = () => location.replace(location.pathname);
    if (!explainNoWebGL() && !showingMessage()) showMessage("Linefall", `${words.stopped}\n${standardError()}`);
  };
  await go.run(instance);
}

document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
element("again").textContent = words.again;
element("again").onclick = () => location.reload();
addEventListener("focus", () => showingMessage() || document.querySelector("canvas")?.focus());
// Safari on iOS zooms on a pinch whatever the styles say.
document.addEventListener("gesturestart", (event) => event.preventDefault());
start().catch((error) => {
  if (runKeptBuild()) return;
  element("again").onclick = loadAfresh;
  showMessage("Linefall", `${words.noDownload}\n${error}`);
});
removeEventListener("DOMContentLoaded", doWithoutLoader);
