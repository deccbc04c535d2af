// scripts/tools.sh, run against stub commands. These tests use no browser.
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, test } from "@playwright/test";

const findCommand = (name) => spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim();

/** Runs `command` without a terminal. `stubs` maps a name, or a path, to a script; each logs its call to stderr. */
function runWithStubs(stubs, command) {
  const directory = test.info().outputPath();
  mkdirSync(`${directory}/bin`, { recursive: true });
  for (const name of ["grep", "head", "sed", "sh", "sort"]) symlinkSync(findCommand(name), `${directory}/bin/${name}`);
  for (const [name, script] of Object.entries({ id: "echo 1000", sudo: "", "apt-get": "", ...stubs })) {
    const path = name.includes("/") ? `${directory}/${name}` : `${directory}/bin/${name}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `#!/bin/sh\necho "ran ${name} $*" >&2\n${script}\n`, { mode: 0o755 });
  }
  const script = `set -euo pipefail; source "${resolve("scripts/tools.sh")}"; ${command}`;
  return spawnSync(findCommand("bash"), ["--norc", "-c", script], {
    stdio: ["ignore"],
    cwd: directory,
    env: { PATH: `${directory}/bin` },
    encoding: "utf8",
  });
}

for (const [command, message] of [
  ["require_shellcheck", "please install ShellCheck"],
  ["require_chromium", "please install Chromium, or set CHROMIUM"],
]) {
  test(`${command} installs nothing when unattended and not root`, () => {
    const { status, stderr } = runWithStubs({}, command);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/ran (sudo|apt-get)/);
    expect(status).toBe(1);
  });
}

test("as root, a system package is installed without sudo", () => {
  const { status, stderr } = runWithStubs({ id: "echo 0" }, "require_shellcheck");
  expect(stderr).toMatch(/ran apt-get install .*shellcheck/);
  expect(stderr).not.toContain("ran sudo");
  expect(status).toBe(0);
});

test("CHROMIUM selects the browser", () => {
  const { stdout, stderr } = runWithStubs({ id: "echo 0" }, "CHROMIUM=/opt/chrome; require_chromium; echo $CHROMIUM");
  expect(stdout.trim()).toBe("/opt/chrome");
  expect(stderr).not.toContain("ran apt-get");
});

for (const [path, version, isAccepted] of [
  [".tools/bin/trunk", "0.22.1", true],
  [".tools/bin/trunk", "0.21.14", false],
  [".tools/bin/trunk", "1.0.0", false],
  ["bin/trunk", "0.22.1", false],
]) {
  test(`Trunk ${version} at ${path} is ${isAccepted ? "accepted" : "not accepted"}`, () => {
    const { stderr } = runWithStubs({ cargo: "", [path]: `echo trunk ${version}` }, "require_trunk");
    expect(/ran cargo install --locked --root .tools .*trunk@0.22.1/.test(stderr)).toBe(!isAccepted);
  });
}

test("wasm-bindgen is installed at the version in Cargo.lock", () => {
  const command = `printf 'name = "wasm-bindgen"\\nversion = "0.2.999"\\n' >Cargo.lock; require_wasm_bindgen`;
  expect(runWithStubs({ cargo: "" }, command).stderr).toContain("wasm-bindgen-cli@0.2.999");
});

for (const [version, expectedStatus] of [
  ["1.99.0", 1],
  ["1.100.0", 0],
]) {
  test(`require_rust exits with status ${expectedStatus} for Rust ${version}`, () => {
    expect(runWithStubs({ rustc: `echo rustc ${version}` }, "require_rust").status).toBe(expectedStatus);
  });
}

test("an old Node.js is reported, not replaced", () => {
  const { stderr } = runWithStubs({ id: "echo 0", node: "echo v24.1.0", npm: "" }, "require_npm_packages");
  expect(stderr).toContain("please install Node.js 26");
  expect(stderr).not.toMatch(/ran (apt-get|npm)/);
});
