// Builds the pocket referee: the same pages, with the engine beside them as WebAssembly.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type HtmlTagDescriptor, mergeConfig, type Plugin, type UserConfig } from "vite";
import served from "../vite.config.ts";
import { writeServiceWorker } from "./precache.ts";
import { joinSegments } from "./segments.ts";

const web = join(import.meta.dirname, "..");
const compiled = join(web, ".bin", "compiled.wasm");
const engine = join(web, ".bin", "engine.wasm");
const goRoot = execFileSync("go", ["env", "GOROOT"], { cwd: web, encoding: "utf8" }).trim();

/** The server's policy, but that WebAssembly may be compiled. A plain host sends no header for it. */
const policy =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'";

const tags: HtmlTagDescriptor[] = [
  { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy } },
  { tag: "script", attrs: { type: "module", src: "/src/pocket/main.tsx" }, injectTo: "head" },
  { tag: "link", attrs: { rel: "manifest", href: "manifest.json" }, injectTo: "head" },
  { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-192.png" }, injectTo: "head" },
];

/** Inlining these adds 0.3 MB to the download and nothing to the speed of an order. The rest of the engine does need it. */
const notInlined = [
  ...[
    "internal/...",
    "rules/...",
    "rulebook",
    "typed",
    "scenario",
    "odds",
    "sim",
    "story",
    "dice",
    "commander/drill",
  ].map((path) => `../${path}`),
  ...["go.yaml.in/...", "golang.org/x/...", "github.com/..."],
  ...["compress/...", "crypto/...", "image/...", "regexp/...", "fmt", "io/...", "os", "time"],
];
const goFlags = ["-trimpath", "-buildvcs=false", "-ldflags=-s -w", ...notInlined.map((path) => `-gcflags=${path}=-l`)];

const pocket: Plugin = {
  name: "pocket",
  buildStart() {
    execFileSync("go", ["build", ...goFlags, "-o", compiled, "../cmd/pocket"], {
      cwd: web,
      env: { ...process.env, GOOS: "js", GOARCH: "wasm" },
      stdio: "inherit",
    });
    writeFileSync(engine, joinSegments(readFileSync(compiled)));
  },
  transformIndexHtml: {
    order: "pre",
    handler: () => tags,
  },
  async writeBundle({ dir = "" }) {
    cpSync(join(web, "pocket", "public"), dir, { recursive: true });
    cpSync(join(web, "..", "LICENCES.md"), join(dir, "LICENCES.md"));
    await writeServiceWorker(dir);
  },
};

export default mergeConfig(served, {
  root: web,
  plugins: [pocket],
  resolve: {
    alias: [
      { find: "#transport", replacement: join(web, "src", "pocket", "transport.ts") },
      { find: /^@go\/engine\.wasm/, replacement: engine },
      { find: "@go", replacement: join(goRoot, "lib", "wasm") },
    ],
  },
  build: { outDir: "../dist/pocket", emptyOutDir: true, rolldownOptions: { checks: { pluginTimings: false } } },
} satisfies UserConfig);
