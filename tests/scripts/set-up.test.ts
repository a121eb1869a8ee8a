import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { nodeFault } from '../../scripts/lib/node-version.js';
import { findProgram, root, scratchFolder, writeFiles } from '../support/paths.ts';
import { execute } from '../support/processes.ts';

// Set-up's logic, on pretend machines whose programs are shell scripts. Nothing is downloaded.

const scratch = scratchFolder();
let machines = 0;

const EMSDK = `#!/bin/sh
cd "$(dirname "$0")"
echo "emsdk $* $(basename "$EMSDK_PYTHON")" >> "$CALLS"
case $1 in
  install) mkdir -p upstream/emscripten ;;
  activate) echo configured > .emscripten ;;
esac`;

function writePrograms(folder: string, scripts: Record<string, string>): void {
  for (const [name, script] of Object.entries(scripts)) {
    writeFiles(folder, { [name]: script.startsWith('#!') ? script : `#!/bin/sh\n${script}` });
    chmodSync(join(folder, name), 0o755);
  }
}

/** Stands in for GitHub: Git is told to look here. */
const github = join(scratch, 'github');
const emsdk = join(github, 'emscripten-core/emsdk.git');
writePrograms(emsdk, { emsdk: EMSDK });
const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
for (const words of ['init', 'add .', 'commit --no-gpg-sign -m Test', 'tag --no-sign 4.0.9']) {
  execute('git', [...author, ...words.split(' ')], { cwd: emsdk });
}

/** A checkout's scripts, an empty cache, and a PATH with only the basics and these programs. */
function machine(programs: Record<string, string>) {
  const home = join(scratch, `machine-${++machines}`);
  const [bin, calls] = [join(home, 'bin'), join(home, 'calls')];
  cpSync(join(root, 'scripts'), join(home, 'scripts'), { recursive: true });
  writeFiles(home, { 'package.json': '{ "type": "module" }' });
  mkdirSync(bin);
  writePrograms(bin, programs);
  for (const name of ['git', 'sh', 'mkdir', 'dirname', 'basename', 'cp', 'seq']) {
    symlinkSync(findProgram([name])!, join(bin, name));
  }
  const env = {
    PATH: bin,
    HOME: home,
    CALLS: calls,
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `url.file://${github}/.insteadOf`,
    GIT_CONFIG_VALUE_0: 'https://github.com/',
  };
  return {
    home,
    calls: () => (existsSync(calls) ? readFileSync(calls, 'utf8').trim().split('\n') : []),
    /** Calls a function of scripts/lib, on Linux and this processor. */
    call(this: void, file: string, name: string, arch = 'x64') {
      const script = `
        Object.defineProperties(process, { platform: { value: 'linux' }, arch: { value: '${arch}' } });
        const { ${name} } = await import('./scripts/lib/${file}.js');
        try { console.log(JSON.stringify(await ${name}() ?? null)); }
        catch (error) { console.error(error.message); process.exitCode = 1; }`;
      return execute(process.execPath, ['--input-type=module', '-e', script], { cwd: home, env });
    },
  };
}

const READY = { python3: 'exit 0', xz: 'exit 0' };
const EMSDK_CALLS = ['emsdk install 4.0.9 python3', 'emsdk activate 4.0.9 python3'];
const FAILING_CONDA = 'echo conda >> "$CALLS"; seq 100; exit 1';

describe('Node', () => {
  it.each(['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0'])('%s will do', (version) => {
    expect(nodeFault(version)).toBe('');
  });

  it.each(['18.20.4', '20.18.3', '21.7.3', '22.2.0', '22.11.0'])('%s is refused', (version) => {
    expect(nodeFault(version)).toContain(`This is Node ${version}.`);
  });

  it("has Vite's range", () => {
    const rangeIn = (folder: string) =>
      /"node": "(.*?\d.*)"/.exec(readFileSync(join(root, folder, 'package.json'), 'utf8'))![1];
    expect(rangeIn('.')).toBe(rangeIn('node_modules/vite'));
  });
});

describe('npm packages', () => {
  const LOCK = '{ "packages": { "node_modules/vite": { "version": "1" } } }';
  const npm = `echo "npm $1" >> "$CALLS"; echo npm warn EBADENGINE
    mkdir -p node_modules; cp package-lock.json node_modules/.package-lock.json`;

  it('are installed quietly, once, and again when Node has changed', () => {
    const { home, call, calls } = machine({ npm });
    writeFiles(home, { 'package-lock.json': LOCK });
    expect(call('node-modules', 'installNodeModules').stderr).toBe('▸ Installing npm packages\n');
    call('node-modules', 'installNodeModules');
    expect(calls()).toEqual(['npm ci']);
    writeFiles(home, { 'node_modules/.installed-for': 'v22.11.0 linux x64' });
    call('node-modules', 'installNodeModules');
    expect(calls()).toEqual(['npm ci', 'npm ci']);
  });

  it.each([
    ['kept when Vite loads', '', []],
    ['replaced when Vite lacks its binding', 'throw new Error("No binding")', ['npm ci']],
  ])('installed by hand are %s', (_, vite, expected) => {
    const { home, call, calls } = machine({ npm });
    writeFiles(home, {
      'package-lock.json': LOCK,
      'node_modules/.package-lock.json': LOCK,
      'node_modules/vite/index.js': vite,
    });
    expect(call('node-modules', 'installNodeModules').status).toBe(0);
    expect(calls()).toEqual(expected);
  });
});

describe('Emscripten', () => {
  it('comes from emsdk without a conda, once', () => {
    const { call, calls } = machine(READY);
    const { stdout, stderr } = call('emscripten', 'emscripten');
    const { folder, env } = JSON.parse(stdout) as { folder: string; env: { EM_CONFIG: string } };
    expect(stderr).toBe('▸ Installing Emscripten 4.0.9 from emsdk\n');
    expect(existsSync(folder)).toBe(true);
    expect(readFileSync(env.EM_CONFIG, 'utf8')).toBe('configured\n');
    expect(call('emscripten', 'emscripten')).toEqual({ status: 0, stdout, stderr: '' });
    expect(calls()).toEqual(EMSDK_CALLS);
  });

  it.each([
    [{ xz: 'exit 0' }, 'It needs Python 3.9.2 or later.'],
    [{ ...READY, python3: 'exit 1' }, 'It needs Python 3.9.2 or later.'],
    [{ python3: 'exit 0' }, 'It needs xz'],
    [{}, 'It needs Python 3.9.2 or later and xz'],
  ])('says what emsdk lacks, before any download: %j', (programs, expected) => {
    const { call, calls } = machine(programs);
    expect(call('emscripten', 'emscripten').stderr).toContain(`From emsdk: ${expected}`);
    expect(calls()).toEqual([]);
  });

  it('falls through from a failing conda, and does not try it again', () => {
    const { call, calls } = machine({ ...READY, micromamba: FAILING_CONDA });
    expect(call('emscripten', 'emscripten').status).toBe(0);
    expect(call('emscripten', 'emscripten').status).toBe(0);
    expect(calls()).toEqual(['conda', ...EMSDK_CALLS]);
  });

  it('is not asked of conda on ARM Linux', () => {
    const { call, calls } = machine({ ...READY, micromamba: FAILING_CONDA });
    expect(call('emscripten', 'emscripten', 'arm64').status).toBe(0);
    expect(calls()).toEqual(EMSDK_CALLS);
  });

  it('names every failure, with the end of a log that holds the rest', () => {
    const { home, call } = machine({ micromamba: FAILING_CONDA });
    const { status, stderr } = call('emscripten', 'emscripten');
    const log = join(home, 'build/set-up.log');
    expect(status).toBe(1);
    expect(stderr).toMatch(/From conda-forge: micromamba failed.*\n100\n.*From emsdk/s);
    expect(stderr).toContain('set-up.log');
    expect(stderr).not.toContain('\n50\n');
    expect(readFileSync(log, 'utf8')).toContain('\n50\n');
  });
});

it("a Chromium that can't print its version does not count", () => {
  const { home, call } = machine({
    'chromium-browser': 'echo "Command requires the chromium snap to be installed." >&2; exit 1',
    'google-chrome': 'echo Google Chrome 131.0.6778.85',
  });
  const found = JSON.parse(call('test-tools', 'findChromium').stdout) as string;
  expect(found).toBe(join(home, 'bin/google-chrome'));
});

it('a skipped test fails the run in CI, and only there', () => {
  const folder = join(scratch, 'skipping');
  writeFiles(folder, {
    'package.json': '{ "type": "module" }',
    'vitest.config.js': readFileSync(join(root, 'vitest.config.js'), 'utf8'),
    'tests/app/one.test.ts': `import { it } from 'vitest'; it('runs', () => {}); it.skip('rests', () => {});`,
  });
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  const run = (CI: string) =>
    execute(join(root, 'node_modules/.bin/vitest'), ['run', '--project=main'], {
      cwd: folder,
      env: { PATH: `${dirname(process.execPath)}:${process.env.PATH}`, CI },
    });
  expect(run('').status).toBe(0);
  const { status, stderr } = run('true');
  expect([status, stderr]).toEqual([1, 'With CI set, no test may be skipped: rests\n']);
});
