// Runs the root package's scripts with only node and npm installed. The root has no dependencies of its own, because
// npm and pi install it straight from git and know nothing of pnpm workspaces.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const TOOLS = "tools/tooling/node_modules";
const APPS = ["@project-map/cli", "@project-map/pi-extension"];
/** Set for every child, because our own `pnpm install` runs `prepare` again. */
const NESTED = "PROJECT_MAP_BOOTSTRAP";
/** Settings of an outer `npm install` that would make ours global, or leave out the build tools. */
const OUTER_SETTING = /^npm_config_(global|location|prefix|omit|only|production|dry_run|force)$/i;

const read = (path) => readFileSync(join(ROOT, path), "utf8");

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_SETTING.test(name))),
  [NESTED]: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_GLOBAL_WARNING_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  npm_config_update_notifier: "false",
};

function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, env, stdio: "inherit", ...options });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** On Windows `npm` is a batch file, which only a shell can start, and a shell would split our arguments at spaces. */
function findNpmScript() {
  const { npm_execpath: outer = "" } = process.env;
  return outer.endsWith("npm-cli.js") ? outer : join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
}

/** Runs a command with the pinned pnpm on the PATH, where turbo and changesets look for it. */
function runWithPnpm(command, options) {
  const { packageManager } = JSON.parse(read("package.json"));
  const args = ["exec", "--yes", "--prefer-offline", `--package=${packageManager}`, "--", ...command];
  if (process.platform === "win32") run(process.execPath, [findNpmScript(), ...args], options);
  else run("npm", args, options);
}

/** For steps whose output is not what the user asked for: stdout stays free for the program that follows. */
const TO_STDERR = { stdio: ["ignore", 2, 2] };

function install(filters = []) {
  const installed = "node_modules/.pnpm/lock.yaml";
  if ([installed, TOOLS].every((path) => existsSync(join(ROOT, path))) && read(installed) === read("pnpm-lock.yaml")) {
    return;
  }
  const flags = ["--frozen-lockfile", "--prod=false", "--config.confirm-modules-purge=false"];
  runWithPnpm(["pnpm", "install", ...flags, ...filters], TO_STDERR);
}

function runTool(bin, args, options) {
  install();
  runWithPnpm(["node", `${TOOLS}/${bin}`, ...args], options);
}

const turbo = (args, options) => runTool("turbo/bin/turbo", ["run", ...args], options);
const biome = (args) => runTool("@biomejs/biome/bin/biome", ["check", "--error-on-warnings", ...args]);

const SCRIPTS = {
  start(args) {
    turbo(["build", "--filter=@project-map/cli", "--output-logs=errors-only"], TO_STDERR);
    const cwd = process.env.INIT_CWD ?? process.cwd();
    run(process.execPath, [join(ROOT, "apps/cli/dist/cli.js"), ...args], { cwd, env: process.env });
  },
  build: (args) => turbo(["build", "build:types", ...args]),
  test: (args) => turbo(["test", "--continue=dependencies-successful", ...args]),
  "test:slow": (args) => turbo(["test:slow", "--continue=dependencies-successful", ...args]),
  "test:install": (args) => turbo(["test:install", ...args]),
  "test:hosts": (args) => turbo(["test:hosts", ...args]),
  "test:runners": (args) => turbo(["test:runners", ...args]),
  "test:browser": (args) => turbo(["test:browser", ...args]),
  "test:windows": (args) => turbo(["test:windows", ...args]),
  typecheck: (args) => turbo(["typecheck", "--continue", ...args]),
  lint() {
    biome([]);
    run(process.execPath, ["tools/tooling/layers/check.js"]);
  },
  format: (args) => biome(["--write", ...args]),
  changeset: (args) => runTool("@changesets/cli/bin.js", args),
  /** Runs on users' machines, so it fetches only what the two apps need to build. */
  prepare() {
    if (process.env[NESTED]) return;
    install(APPS.map((app) => `--filter=${app}...`));
    runWithPnpm(["pnpm", ...APPS.map((app) => `--filter=${app}`), "run", "build", "--silent"], TO_STDERR);
  },
};

const [name, ...args] = process.argv.slice(2);
if (Object.hasOwn(SCRIPTS, name)) SCRIPTS[name](args);
else {
  console.error(`Usage: node scripts/run.js <${Object.keys(SCRIPTS).join("|")}> [arguments]`);
  process.exitCode = 2;
}
