import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findProgram } from '../../scripts/lib/shell.js';
import { asRle } from './inputs.ts';
import type { Timed } from './measure.ts';

const folder = mkdtempSync(join(tmpdir(), 'oddgrid-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/** Runs a program from one file to another, as a judge does. */
function runOnFiles(program: string, words: string[], input: string) {
  const [from, to] = [join(folder, 'input'), join(folder, 'output')];
  writeFileSync(from, input);
  const files = [openSync(from, 'r'), openSync(to, 'w')];
  const start = performance.now();
  const { status, stderr } = spawnSync(program, words, { stdio: [...files, 'pipe'] });
  const ms = performance.now() - start;
  files.forEach((file) => closeSync(file));
  if (status !== 0) throw new Error(`${program} failed: ${String(stderr)}`);
  return { output: readFileSync(to, 'latin1').trim(), log: String(stderr), ms };
}

/** Builds peers/NAME.cpp. It times itself, so starting its process is not held against it. */
export function nativePeer(name: string): (input: string) => Timed<string> {
  const source = fileURLToPath(new URL(`peers/${name}.cpp`, import.meta.url));
  const program = join(folder, name);
  execFileSync(process.env.CXX ?? 'c++', ['-std=c++20', '-O2', source, '-o', program]);
  return (input) => {
    const { output, log } = runOnFiles(program, [], input);
    return { value: output, ms: Number(log) };
  };
}

/** Golly's HashLife, timed as a whole process that prints nothing; undefined when it is not installed. */
export function gollyPeer(): ((seed: string, k: bigint) => Timed<bigint>) | undefined {
  const program = findProgram(['bgolly']);
  if (!program) return undefined;
  return (seed, k) => {
    const file = join(folder, 'seed.rle');
    writeFileSync(file, asRle(seed));
    const words = ['-a', 'HashLife', '-M', '8000', '-m', String(k), file];
    // Counting and printing every generation on the way can take most of its time.
    const { ms } = runOnFiles(program, ['-q', '-q', ...words], '');
    const { output } = runOnFiles(program, words, '');
    // Its last line is the generation, a colon and the population.
    return { value: BigInt(output.slice(output.lastIndexOf(':') + 1).replaceAll(',', '')), ms };
  };
}
