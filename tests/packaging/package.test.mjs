// The npm package of the present dist/: its paths, its types and its manifest, and use on a server and in a bundle.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import { Game, gameIds, ROOT } from "../browser/harness.mjs";
import { useArcade } from "../browser/suite.mjs";
import { installTarball, newProject, succeed, tool } from "./project.mjs";

const arcade = await useArcade();
const { tarball, log, installed } = installTarball({ after });
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

test("installing the tarball runs no script, and warns of none", () => {
  assert.match(log.trim(), /^added 1 package in \S+$/);
});

test("publint has nothing to say", () => {
  assert.match(succeed(ROOT, tool(".bin/publint"), "--strict", tarball), /All good!/);
});

test("every file is still reached by its own path, and a script without its extension too", (t) => {
  const project = newProject(t, installed, {}, {});
  const { resolve } = createRequire(join(project, "post.js"));
  const files = readdirSync(installed, { recursive: true }).filter((path) => statSync(join(installed, path)).isFile());
  for (const path of files) assert.ok(resolve(`pocket-arcade/${path}`).endsWith(path), path);
  assert.ok(resolve("pocket-arcade/dist/snake").endsWith("dist/snake.js"));
});

/** Serves the bundle of a project's module, and visits a page with that and some HTML. */
async function visitBundle(project, entry, body = "") {
  const { outputFiles } = buildSync({ entryPoints: [join(project, entry)], bundle: true, format: "esm", write: false });
  arcade.site.files.set("/bundle.js", outputFiles[0].text);
  return arcade.post(`${body}<script type="module" src="bundle.js"></script>`);
}

const definedIn = (page) => page.evaluate((ids) => ids.filter((id) => customElements.get(`arcade-${id}`)), gameIds());

test("in a bundle, the package defines every game and a game's path one", async (t) => {
  const files = { "all.js": 'import "pocket-arcade";', "one.js": 'import "pocket-arcade/snake";' };
  const project = newProject(t, installed, {}, files);
  assert.deepEqual(await definedIn(await visitBundle(project, "all.js")), gameIds());
  assert.deepEqual(await definedIn(await visitBundle(project, "one.js")), ["snake"]);
});

test("on a server, importing does nothing", (t) => {
  const paths = ["", ...gameIds().flatMap((id) => [`/${id}`, `/dist/${id}.js`])];
  const script = `const before = Object.getOwnPropertyNames(globalThis).join();
    for (const path of ${JSON.stringify(paths)}) await import("pocket-arcade" + path);
    console.log(Object.getOwnPropertyNames(globalThis).join() === before);`;
  assert.equal(succeed(newProject(t, installed, {}, { "server.js": script }), "node", "server.js"), "true\n");
});

/** In each, the same figure and game, and a score that the game's event sets. */
const APPS = {
  React: {
    packages: { react: "react", "react-dom": "react-dom" },
    app: `import "pocket-arcade";
      import { createElement as h, useState } from "react";
      export function App() {
        const [at, setAt] = useState(4);
        const [ending, setEnding] = useState("");
        return h("div", null,
          h("arcade-life", { figure: true, autoplay: false, pattern: "glider", at }),
          h("button", { onClick: () => setAt(at + 4) }, "Later"),
          h("arcade-snake", { size: "8x8", "onarcade-over": (event) => setEnding(event.detail.phase) }),
          h("output", null, ending));
      }`,
    server: `import { createElement } from "react";
      import { renderToString } from "react-dom/server";
      import { App } from "./app.js";
      console.log(renderToString(createElement(App)));`,
    client: `import { createElement } from "react";
      import { hydrateRoot } from "react-dom/client";
      import { App } from "./app.js";
      hydrateRoot(document.querySelector("main"), createElement(App));`,
  },
  Vue: {
    packages: { vue: "vue" },
    app: `import "pocket-arcade";
      import { createSSRApp, h, ref } from "vue";
      const at = ref(4);
      const ending = ref("");
      export const app = createSSRApp(() => h("div", [
        h("arcade-life", { figure: true, autoplay: false, pattern: "glider", at: at.value }),
        h("button", { onClick: () => (at.value += 4) }, "Later"),
        h("arcade-snake", { size: "8x8", onArcadeOver: (event) => (ending.value = event.detail.phase) }),
        h("output", ending.value),
      ]));`,
    server: `import { renderToString } from "vue/server-renderer";
      import { app } from "./app.js";
      console.log(await renderToString(app));`,
    client: `import { app } from "./app.js";
      app.mount("main");`,
  },
};

for (const [name, { packages, app, server, client }] of Object.entries(APPS)) {
  test(`${name} renders the elements on a server, and then drives them in the page`, async (t) => {
    const project = newProject(t, installed, packages, { "app.js": app, "server.js": server, "client.js": client });
    const rendered = succeed(project, "node", "server.js").trim();
    assert.match(rendered, /^<div><arcade-life figure[^>]* at="4"/);
    const page = await visitBundle(project, "client.js", `<main>${rendered}</main>`);
    const life = await Game.find(page, "arcade-life");
    await life.until((state) => state.step === "4" && state.phase !== "playing");
    await page.getByRole("button", { name: "Later" }).click();
    await life.until((state) => state.step === "8");
    await (await Game.find(page, "arcade-snake")).setOff();
    await page.locator("main output", { hasText: "over" }).waitFor();
    const complaints = (await page.consoleMessages()).filter((message) => /error/.test(message.type()));
    assert.deepEqual(complaints.map(String), []);
  });
}

const REACT = { jsx: "react-jsx" };
/** The checker, the file in typed/, the project's packages, and its compiler options. */
const TYPED = {
  "a project with no framework": ["tsc", "plain.ts", {}, { module: "nodenext" }],
  "React 19": ["tsc", "post.tsx", { react: "react", "@types/react": "@types/react" }, REACT],
  "React 18": ["tsc", "post.tsx", { "@types/react": "@types/react-18" }, REACT],
  Preact: ["tsc", "post.tsx", { preact: "preact" }, { ...REACT, jsxImportSource: "preact" }],
  // React without its types, as when some other package brings it along.
  Vue: ["vue-tsc", "Post.vue", { vue: "vue", react: "react" }, { jsx: "preserve" }],
};

for (const [name, [checker, file, packages, options]] of Object.entries(TYPED)) {
  test(`the types pass a strict check in ${name}, and catch mistakes`, (t) => {
    const strict = { strict: true, noUncheckedSideEffectImports: true, noEmit: true, skipDefaultLibCheck: true };
    const config = {
      compilerOptions: { ...strict, target: "es2022", module: "preserve", types: [], ...options },
      vueCompilerOptions: { strictTemplates: true },
      files: [file],
    };
    const source = readFileSync(new URL(`typed/${file}`, import.meta.url));
    const project = newProject(t, installed, packages, { [file]: source, "tsconfig.json": JSON.stringify(config) });
    assert.equal(succeed(project, tool(`.bin/${checker}`)), "");
  });
}

const manifest = readJson(join(installed, readJson(join(installed, "package.json")).customElements));

test("the custom-elements manifest fits its schema", () => {
  const Ajv = createRequire(import.meta.url)(tool("ajv"));
  const fits = new Ajv({ strict: false }).compile(readJson(tool("custom-elements-manifest/schema.json")));
  assert.ok(fits(manifest), JSON.stringify(fits.errors));
});

for (const id of gameIds()) {
  test(`the manifest lists just what <arcade-${id}> has`, async () => {
    const [listed] = manifest.modules.find(({ path }) => path === `dist/${id}.js`).declarations;
    const game = await arcade.open(id, {}, { manual: true });
    // Every element has `editor`, but it is listed only where it does something.
    const idle = id === "shooter" ? [] : ["editor"];
    const real = await game.element.evaluate((element, idle) => {
      const isUnlisted = (name) => name in HTMLElement.prototype || name.endsWith("Callback") || idle.includes(name);
      const names = [element, element.constructor.prototype].flatMap(Object.getOwnPropertyNames);
      const members = names.filter((name) => !isUnlisted(name));
      return {
        observed: element.constructor.observedAttributes.filter((name) => !isUnlisted(name)),
        members: members.sort(),
        booleans: members.filter((name) => typeof element[name] === "boolean"),
      };
    }, idle);
    const namesOf = (entries) => entries.map(({ name }) => name).sort();
    assert.deepEqual(namesOf(listed.members), real.members);
    assert.deepEqual(namesOf(listed.members.filter(({ type }) => type?.text === "boolean")), real.booleans);
    const unlisted = real.observed.filter((name) => !namesOf(listed.attributes).includes(name));
    assert.deepEqual(unlisted, []);
    assert.ok(namesOf(listed.cssProperties).includes("--arcade-accent"));
  });
}
