import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { build, defineConfig } from 'vite';
import { COMPILER_FOLDERS } from './scripts/lib/compilers.js';

/** @param {string} path */
const source = (path) => join(import.meta.dirname, 'web', path);

/** Has Chromium compile the whole script as it arrives, off the page's thread. */
const EAGER = '//# allFunctionsCalledOnLoad';

/**
 * A page opened from file://, or in a sandbox, may load neither modules nor anything marked
 * crossorigin. SystemJS loads modules as classic scripts, so the page's parts can still come later.
 * @type {import('vite').Plugin}
 */
const classicPage = {
  name: 'classic-page',
  apply: 'build',
  renderChunk: {
    order: 'post',
    handler(code) {
      const compilerOptions = { module: ts.ModuleKind.System, target: ts.ScriptTarget.ESNext };
      return ts.transpileModule(code, { compilerOptions }).outputText;
    },
  },
  generateBundle() {
    const loader = readFileSync(new URL(import.meta.resolve('systemjs/dist/s.min.js')), 'utf8');
    const withoutMap = loader.replace(/^\/\/# sourceMappingURL.*/m, '');
    this.emitFile({ type: 'asset', fileName: 'system.js', source: withoutMap });
  },
  transformIndexHtml: {
    order: 'post',
    handler: (html) =>
      html
        .replace(/<script type="module".*<\/script>/, '')
        .replaceAll(' crossorigin', '')
        .replace('</body>', '<script src="system.js"></script><script src="app.js"></script>$&'),
  },
};

/**
 * `import text from './worker.ts?script'` gives a whole classic script, as text. A sandbox can load
 * nothing, so it is handed its worker.
 * @type {import('vite').Plugin}
 */
const scriptText = {
  name: 'script-text',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('?script')) return null;
    const output = { format: /** @type {const} */ ('iife'), codeSplitting: false };
    const rolldownOptions = { input: id.replace('?script', ''), output };
    const built = await build({
      configFile: false,
      logLevel: 'warn',
      // A blob has no address of its own to give.
      define: { 'import.meta': '{ "url": "https://sandbox.invalid/" }' },
      build: {
        write: false,
        target: 'es2022',
        modulePreload: false,
        chunkSizeWarningLimit: Infinity,
        rolldownOptions,
      },
    });
    const [{ code }] = /** @type {import('vite').Rolldown.RolldownOutput} */ (built).output;
    return `export default ${JSON.stringify(code)};`;
  },
};

/**
 * A script or a style sheet is decoded as its host page is, which may be GBK or Windows-1252.
 * @type {import('vite').Plugin}
 */
const asciiOnly = {
  name: 'ascii-only',
  enforce: 'post',
  generateBundle(_, files) {
    const hex = (/** @type {string} */ character) => character.codePointAt(0)?.toString(16) ?? '';
    for (const file of Object.values(files)) {
      if (file.type === 'chunk') {
        file.code = file.code.replace(/[^\0-~]/g, (unit) => `\\u${hex(unit).padStart(4, '0')}`);
      } else if (file.fileName.endsWith('.css')) {
        file.source = String(file.source).replace(/[^\0-~]/gu, (each) => `\\${hex(each)} `);
      }
    }
  },
};

/**
 * @param {string} entry
 * @param {string} fileName
 * @param {string} [postBanner]
 * @returns {import('vite').UserConfig}
 */
const classicScript = (entry, fileName, postBanner) => ({
  build: {
    rolldownOptions: {
      input: source(entry),
      output: { format: 'iife', entryFileNames: fileName, postBanner },
    },
  },
});

/**
 * @param {Record<string, string>} input
 * @returns {import('vite').UserConfig}
 */
const nodeModule = (input) => ({
  // The package has no dependencies, so what it uses goes inside.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input,
      // What a lazy part shares with the entry stays in the entry, so a start reads one file.
      preserveEntrySignatures: 'allow-extension',
      output: { chunkFileNames: `${Object.keys(input).join()}-[name].js` },
    },
  },
});

/**
 * Everything that is bundled, by Vite mode. scripts/ says where each goes.
 * @type {Record<string, import('vite').UserConfig>}
 */
const targets = {
  // The page carries the elements in its own script, so that both use one engine.
  page: {
    root: source('app'),
    base: './',
    publicDir: 'public',
    define: { COMPILER_FOLDERS: JSON.stringify(COMPILER_FOLDERS) },
    plugins: [classicPage, scriptText],
    build: {
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        checks: { pluginTimings: false },
        // What a part shares with the first screen stays in app.js.
        preserveEntrySignatures: 'allow-extension',
        output: {
          entryFileNames: 'app.js',
          chunkFileNames: 'app-[name]-[hash].js',
          assetFileNames: '[name][extname]',
          postBanner: ({ isEntry }) => (isEntry ? EAGER : ''),
        },
      },
    },
  },
  embed: classicScript('elements/index.ts', 'oddgrid.js', EAGER),
  worker: classicScript('engine/worker.ts', 'worker.js'),
  browser: {
    build: {
      lib: {
        entry: { index: source('library/index.ts'), elements: source('elements/index.ts') },
        formats: ['es'],
      },
    },
  },
  node: nodeModule({ index: source('library/index.ts') }),
  cli: nodeModule({ cli: source('cli/main.ts') }),
  tutorials: nodeModule({ publish: source('app/tutorials/publish.ts') }),
};

// A bare `vite` serves the page, and reloads it as its sources change.
export default defineConfig(({ mode }) => {
  const target = targets[mode] ?? targets.page;
  return {
    root: import.meta.dirname,
    publicDir: false,
    ...target,
    plugins: [...(target?.plugins ?? []), asciiOnly],
    build: {
      target: 'es2022',
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      ...target?.build,
    },
  };
});
