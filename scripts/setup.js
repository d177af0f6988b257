// Finds or fetches the tools that building and testing need. They are kept in the user's cache folder.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const WASM = "wasm32-unknown-unknown";
const WASM_PACK_VERSION = "0.15.1";
export const cache =
  process.env.RIDGEPOLE_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "ridgepole");
const conda = join(cache, "conda");
const shell = process.platform === "win32";

/** @param {string[]} command @param {NodeJS.ProcessEnv} [env] @returns {boolean} */
function attempt([program = "", ...args], env = {}) {
  console.error(`> ${[program, ...args].join(" ")}`);
  // Everything goes to stderr, since `npm pack` prints its result on stdout.
  const options = { cwd: root, env: { ...process.env, ...env }, shell: shell && /^np[mx]$/.test(program) };
  return spawnSync(program, args, { ...options, stdio: ["ignore", 2, 2] }).status === 0;
}

/** Runs a command, and stops if it fails. @param {string[]} command @param {NodeJS.ProcessEnv} [env] */
export function run(command, env) {
  if (!attempt(command, env)) fail(`That failed: ${command.join(" ")}`);
}

/** Runs commands side by side, and stops once all have ended if any has failed. @param {string[][]} commands */
export async function runTogether(commands) {
  const endings = commands.map(([program = "", ...args]) => {
    console.error(`> ${[program, ...args].join(" ")}`);
    return once(spawn(program, args, { cwd: root, stdio: ["ignore", 2, 2] }), "exit");
  });
  const statuses = (await Promise.all(endings)).map(([status]) => status);
  const failed = commands.find((_, index) => statuses[index] !== 0);
  if (failed) fail(`That failed: ${failed.join(" ")}`);
}

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** What a command prints, or nothing if it fails. @param {string[]} command @returns {string} */
export function output([program = "", ...args]) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : "";
}

/** @param {string} folder */
function prefer(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @param {string[]} names @returns {string | undefined} */
function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, shell ? `${name}.exe` : name))).find(existsSync);
}

/**
 * Tries each way of getting something until it is there. If none works, says how to do it by hand.
 * @param {string} what @param {() => unknown} isThere @param {string[][][]} ways each a list of commands
 */
function ensure(what, isThere, ways) {
  for (const way of ways) {
    if (isThere()) return;
    way.every((command) => onPath([command[0] ?? ""]) && attempt(command));
  }
  const commands = ways.map((way) => `  ${way.map((command) => command.join(" ")).join(" && ")}`);
  if (!isThere())
    fail(`${what} is missing and could not be installed. Run one of these, then try again:\n${commands.join("\n")}`);
}

export function prepareBuild() {
  mkdirSync(cache, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const hasPackages = () =>
    Object.keys(manifest.devDependencies).every((name) => existsSync(join(root, "node_modules", name)));
  if (!hasPackages()) run(["npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", "--include=dev"]);

  prefer(join(conda, "bin"));

  const hasTarget = () => existsSync(output(["rustc", "--print", "target-libdir", "--target", WASM]));
  const packages = ["rust=1.96", `rust-std-${WASM}=1.96`, "wasm-pack"];
  ensure("Rust with the wasm32 target (see https://rustup.rs)", hasTarget, [
    [["rustup", "target", "add", WASM]],
    [["micromamba", "create", "-y", "-p", conda, "-c", "conda-forge", ...packages]],
  ]);
}

export function findChromium() {
  const onMac = ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"].find(existsSync);
  return process.env.CHROMIUM ?? onPath(["chromium", "chromium-browser", "google-chrome", "chrome"]) ?? onMac;
}

/** WebGL 2 in software, and no calls to the network. */
export const chromiumFlags = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** @param {string[]} packages @returns {string[][]} */
function aptInstall(...packages) {
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  return [["update"], ["install", "-y", ...packages]].map((args) => asRoot.concat("apt-get", args));
}

export function prepareBrowser() {
  ensure(
    "Chromium with chromedriver (set CHROMIUM if it is not on PATH)",
    () => findChromium() && onPath(["chromedriver"]),
    [aptInstall("chromium", "chromium-driver")],
  );
}

/** Puts Firefox's and WebKit's drivers on the path, and a screen for them to draw on. */
export function prepareOtherBrowsers() {
  // These also bring GTK and Mesa, which Firefox needs too.
  ensure("WebKitGTK with its driver, or Xvfb", () => ["WebKitWebDriver", "xvfb-run"].every((name) => onPath([name])), [
    aptInstall("webkit2gtk-driver", "xvfb", "xauth", "libgl1-mesa-dri"),
  ]);
  const firefox = join(cache, "firefox");
  prefer(join(firefox, "bin"));
  ensure("Firefox with geckodriver", () => findFirefox() && onPath(["geckodriver"]), [
    [["micromamba", "create", "-y", "-p", firefox, "-c", "conda-forge", "firefox", "geckodriver"]],
    // Debian has no geckodriver.
    [...aptInstall("firefox-esr"), ["cargo", "install", "geckodriver", "--locked", "--root", firefox]],
  ]);
}

export function findFirefox() {
  return process.env.FIREFOX ?? onPath(["firefox", "firefox-esr"]);
}

/** @returns {string} its path */
export function prepareBlender() {
  const find = () => process.env.BLENDER ?? onPath(["blender"]);
  // Debian's Blender uses the system's Python, and its glTF importer needs numpy there.
  ensure("Blender (set BLENDER if it is not on PATH)", find, [
    aptInstall("--no-install-recommends", "blender", "python3-numpy"),
  ]);
  return find() ?? "";
}

export function prepareChecks() {
  prepareBuild();
  ensure("clippy or rustfmt", () => output(["cargo", "clippy", "--version"]) && output(["cargo", "fmt", "--version"]), [
    [["rustup", "component", "add", "clippy", "rustfmt"]],
  ]);
}

/**
 * A tool's own lock file comes first, since newer dependencies can need a newer compiler. A mirror may lack a version
 * that it names, and then the newest ones are tried.
 * @param {string} name @param {string} version @param {string} folder @returns {string[][][]}
 */
function cargoInstalls(name, version, folder) {
  const install = ["cargo", "install", name, "--version", version, "--root", folder];
  return [[[...install, "--locked"]], [install]];
}

export function prepareTests() {
  prepareChecks();
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\r?\nversion = "(.+?)"/.exec(lock)?.[1] ?? "";
  const bindgen = join(cache, `wasm-bindgen-${version}`);
  for (const folder of [join(cache, "wasm-pack"), bindgen]) prefer(join(folder, "bin"));
  // Only the browser tests need this command, for its test runner.
  ensure(
    `wasm-bindgen ${version}`,
    () => output(["wasm-bindgen", "--version"]).includes(version),
    cargoInstalls("wasm-bindgen-cli", version, bindgen),
  );
  ensure(
    "wasm-pack",
    () => onPath(["wasm-pack"]),
    cargoInstalls("wasm-pack", WASM_PACK_VERSION, join(cache, "wasm-pack")),
  );
  prepareBrowser();
}
