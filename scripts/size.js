// Prints the gzipped sizes of the release in dist/. Given a budget in bytes, fails if the first download exceeds it.
import { readdirSync, readFileSync, statSync } from "node:fs";

const release = readdirSync("dist")
  .find((name) => /^nim-\w+\.js$/.test(name))
  ?.replace(".js", "");
/** @type {Record<string, string[]>} */
const chunks = JSON.parse(readFileSync("target/site/release/chunks.json", "utf8"));

/** @param {string[]} files */
function sumGzippedSizes(files) {
  return files.reduce((total, file) => total + statSync(`dist/${file}.gz`).size, 0);
}

/** @param {string[]} files @param {string} label */
function printSize(files, label) {
  console.log(`${String(sumGzippedSizes(files)).padStart(8)}  ${label}`);
}

/** @param {Iterable<string>} chunkFiles @param {string} label */
function printChunkSize(chunkFiles, label) {
  const files = [...chunkFiles].map((file) => `${release}-${file}`);
  printSize(files, `${label} (files: ${files.length})`);
}

console.log("Chunks, gzipped, each with the files that it shares:");
for (const [name, files] of Object.entries(chunks)) printChunkSize(files, name);
printChunkSize(new Set(Object.values(chunks).flat()), "all chunks");

const firstDownload = [
  "index.html",
  `${release}.css`,
  `${release}.js`,
  `${release}.wasm`,
  "manifest.webmanifest",
  "icons/icon.svg",
];
console.log("First download, gzipped:");
for (const file of firstDownload) printSize([file], file);
printSize(firstDownload, "total");

const budget = Number(process.argv[2] ?? Number.POSITIVE_INFINITY);
if (sumGzippedSizes(firstDownload) > budget) {
  console.error(`The first download exceeds its budget of ${budget} bytes.`);
  process.exitCode = 1;
}
