import { join } from 'node:path';
import { excerpt } from '../../../judge/excerpt.ts';
import { message, type Message } from '../../../messages/index.ts';
import { BuildError } from '../../../judge/runner.ts';
import { causeOf, codeOf, UsageError, writeFile } from '../../io.ts';
import { IS_WINDOWS, type Ended, type Processes } from '../processes.ts';

export interface Job {
  path: string;
  text: string;
  /** The method of a TopCoder class, which needs a driver. */
  method: string | undefined;
  megabytes: number;
  processes: Processes;
  /** For what this build makes. */
  folder: string;
}

export type Builder = (
  job: Job,
) => Promise<{ command: string[]; remarks?: Message[]; sign?: Message | undefined }>;

const BUILD_LIMIT_MS = 300_000;
/** Windows has a `python3` that only advertises its store, and exits so. */
const STORE_STUB = 9009;

export const wordsOf = (variable: string) =>
  process.env[variable]?.split(/\s+/).filter(Boolean) ?? [];

/** The tool that a variable names, or else the usual ones. */
export const toolsFor = (variable: string, usual: string[]) =>
  wordsOf(variable).length > 0 ? [wordsOf(variable)] : usual.map((line) => line.split(' '));

/** Runs the first of `tools` that is installed, if any is. */
export async function tryTools({ processes, folder }: Job, tools: string[][], words: string[]) {
  // A compiler that is stopped halfway leaves its temporary files. MinGW can't open a path with
  // Chinese letters, as the temporary folder's may be, so it works from within.
  const place = IS_WINDOWS ? { cwd: folder, temporary: '.' } : { temporary: folder };
  const env = { ...process.env, TMPDIR: place.temporary };
  for (const tool of tools) {
    try {
      const terms = { limitMs: BUILD_LIMIT_MS, cwd: place.cwd, env };
      const ended = await processes.run([...tool, ...words], terms);
      if (ended.status !== STORE_STUB) return ended;
    } catch (error) {
      if (error instanceof UsageError) throw error;
      if (codeOf(error) === 'ENOENT') continue;
      const values = { program: tool[0]!, cause: causeOf(error) };
      throw new UsageError(message('stress.cannotStart', values));
    }
  }
  return undefined;
}

export async function runTool(job: Job, tools: string[][], words: string[]): Promise<Ended> {
  const ended = await tryTools(job, tools, words);
  if (ended) return ended;
  const names = tools.map(([name]) => name).join(', ');
  throw new UsageError(message('stress.missingTool', { names }));
}

/** A file of the build, as a tool must be told of it. */
export const toolPath = ({ folder }: Job, name: string) => (IS_WINDOWS ? name : join(folder, name));

export function writeIn({ folder }: Job, name: string, text: string): string {
  writeFile(join(folder, name), text);
  return join(folder, name);
}

/** `copy` is the file that the tool was given in place of the source. */
export function compileError({ log, output }: Ended, { path }: Job, copy = path): BuildError {
  const errors = excerpt(
    `${log}${output.toString()}`.replaceAll(copy, () => path),
    40,
  );
  return new BuildError('compile', message('stress.compileError', { path, errors }));
}
