// Fresh clones of the checkout, and commands run in them.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TARGET } from "../browser/harness.mjs";
import { scratchFolder } from "../browser/suite.mjs";

/** Clones share the checkout's build folder, or each would compile every dependency again. */
export const env = { ...process.env, CARGO_TARGET_DIR: TARGET };

export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** A git repository of the sources as they are now, with nothing built or installed. */
export function freshClone(t) {
  const clone = scratchFolder(t);
  const listed = run(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n");
  for (const file of listed.filter((file) => existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(clone, file), { preserveTimestamps: true });
  }
  run(clone, "git", "init", "--quiet");
  run(clone, "git", "add", ".");
  run(clone, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--quiet", "--message=Copy");
  return clone;
}
