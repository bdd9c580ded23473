// The shell's types come from Rust, so the two can't drift apart unnoticed.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, TARGET } from "../browser/harness.mjs";
import { env, freshClone, run } from "./clone.mjs";

test("renaming a field in Rust fails the shell's type check", (t) => {
  const clone = freshClone(t);
  symlinkSync(join(ROOT, "node_modules"), join(clone, "node_modules"));
  for (const file of run(clone, "git", "grep", "--files-with-matches", "can_cancel", "src").trim().split("\n")) {
    const path = join(clone, file);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll("can_cancel", "may_stop"));
  }
  // A build folder of its own, or cargo would later take this build for the checkout's.
  const apart = { ...env, CARGO_TARGET_DIR: join(TARGET, "renamed") };
  execFileSync(process.execPath, ["scripts/bundle.mjs", "snake"], { cwd: clone, env: apart, stdio: "pipe" });

  const { status, stdout } = spawnSync("node_modules/.bin/tsc", { cwd: clone, encoding: "utf8" });
  assert.notEqual(status, 0);
  const errors = stdout.split("\n").filter((line) => line.includes("error TS"));
  assert.ok(errors.length && errors.every((line) => line.startsWith("www/") && line.includes("canCancel")), stdout);
});
