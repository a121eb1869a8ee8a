import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildEngine } from './lib/engine.js';
import { format, lint } from './lib/lint.js';
import { fuzz, testNatively } from './lib/native.js';
import { installNodeModules } from './lib/node-modules.js';
import { referenceFolder, root } from './lib/paths.js';
import { buildLibrary, buildSite, checkEmbedSize, serveSite } from './lib/products.js';
import { announce, run, runPackage, Stop } from './lib/shell.js';
import { chromium, nativeCompiler } from './lib/test-tools.js';
import { boostInclude } from './lib/toolchain.js';

// One task for each npm script. docs/development.md says what they do.

/**
 * @param {string[]} args
 * @param {string} name
 */
function numberAndNames(args, name) {
  const options = { [name]: { type: /** @type {const} */ ('string') } };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const text = values[name];
  if (text !== undefined && !/^\d+$/.test(text)) throw new Stop(`--${name} takes a whole number.`);
  return { number: text === undefined ? undefined : Number(text), names: positionals };
}

async function build() {
  await buildEngine();
  await buildSite();
}

async function buildAll() {
  await build();
  await buildLibrary();
}

/**
 * @param {string[]} projects named in vitest.config.js
 * @param {string[]} filters
 */
async function vitest(projects, filters) {
  const env = { ODDGRID_CHROMIUM: await chromium() };
  announce(`Vitest: ${projects.join(', ')}`);
  const chosen = projects.map((name) => `--project=${name}`);
  await runPackage('vitest', ['run', ...chosen, ...filters], { env, output: 'results' });
}

/** @type {Record<string, (args: string[]) => Promise<unknown>>} */
const tasks = {
  wasm: buildEngine,
  site: buildSite,
  build,
  lint,
  format: (paths) => format(paths, 'write'),

  async start(args) {
    const { number: port } = numberAndNames(args, 'port');
    await build();
    await serveSite(port);
  },

  async library() {
    await buildEngine();
    await buildLibrary();
  },

  /** With arguments, only the Vitest files that they name. */
  async test(filters) {
    await buildAll();
    checkEmbedSize();
    if (filters.length === 0) await testNatively();
    await vitest(['main', 'browser'], filters);
  },

  async 'test:reference'(filters) {
    if (!existsSync(referenceFolder)) {
      return announce(`Nothing was tested: there are no outside answers in ${referenceFolder}`);
    }
    await buildAll();
    await vitest(['reference'], filters);
  },

  async 'test:slow'(filters) {
    await buildAll();
    await vitest(['slow', 'slow/browser'], filters);
  },

  async 'test:browsers'(filters) {
    await build();
    await vitest(['cross-browser'], filters);
  },

  fuzz(args) {
    const { number: seconds, names } = numberAndNames(args, 'seconds');
    return fuzz({ seconds, names });
  },

  async bench(sections) {
    await buildAll();
    // Sections run in processes of their own, which inherit the TypeScript loader.
    const env = {
      NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --import=${import.meta.resolve('tsx')}`,
      ODDGRID_CHROMIUM: await chromium(),
      CXX: await nativeCompiler(),
      ODDGRID_BOOST_INCLUDE: await boostInclude(),
    };
    const main = join(root, 'tests/bench/main.ts');
    await run(process.execPath, [main, ...sections], { env, output: 'results' });
  },
};

// Exiting in the ordinary way ends the children too.
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));

try {
  const [name = '', ...args] = process.argv.slice(2);
  const task = tasks[name];
  if (!task) throw new Stop(`The tasks are ${Object.keys(tasks).join(', ')}.`);
  await installNodeModules();
  await task(args);
} catch (error) {
  console.error(error instanceof Stop ? error.message : error);
  process.exit(1);
}
