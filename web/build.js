// Bundles the pages into the Python package, so that users need no Node. Each file in src/pages/ is a page.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const outdir = "../rulekit/frontends/web/static";
const notice = "/* Generated from web/ by `npm run build`. Do not edit. Licences: LICENSES.txt */";

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [...readdirSync("src/pages").map((name) => `src/pages/${name}`), "src/style.css", "src/*.svg"],
  entryNames: "[name]",
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome123", "firefox120", "safari17.5"],
  assetNames: "[name]",
  loader: { ".svg": "copy", ".woff2": "file" },
  banner: { js: notice, css: notice },
  legalComments: "none",
  metafile: true,
});

const libraries = new Set(
  Object.keys(metafile.inputs).flatMap((path) => path.match(/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
);
const licences = [...libraries].sort().map((folder) => {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version}\n\n${readFileSync(`${folder}/${file}`, "utf8").trim()}\n`;
});
writeFileSync(`${outdir}/LICENSES.txt`, licences.join(`\n${"-".repeat(80)}\n\n`));
