import { join, resolve } from 'node:path';
import { MAX_OUTPUT_BYTES, type Fault, type Run, type Runner } from '../../judge/runner.ts';
import { message, type Message } from '../../messages/index.ts';
import { causeOf, fs, UsageError, writing } from '../io.ts';
import type { Ended, Processes } from './processes.ts';

export interface Program {
  command: string[];
  /** Whether it runs in a folder of its own, where it can replace no file of the user's. */
  isApart: boolean;
  /** The files that it may read in place of standard input. */
  inputNames?: string[];
  sign?: Message | undefined;
}

/** Room for any right output. */
const SPARE_BYTES = 2 << 20;
const REFUSED_MEMORY = /\b(bad_alloc|MemoryError|OutOfMemoryError|heap out of memory)\b/;

/** As in "b.in" or "input.txt". */
export const inputNamesIn = (source: string): string[] => [
  ...new Set(source.match(/(?<=["'])([\w-]+\.inp?|in(put)?\d*\.txt)(?=["'])/gi)),
];

/** A compiled program that is given alone needs nothing from the working folder. Any other command may. */
export function commandProgram(command: string[]): Program {
  const path = resolve(command[0]!);
  const isAlone = command.length === 1 && /[\\/]/.test(command[0]!) && fs.existsSync(path);
  const isCompiled = isAlone && fs.statSync(path).isFile() && fs.readFileSync(path).includes(0);
  return { command: isCompiled ? [path] : command, isApart: isCompiled };
}

function faultOf({ limit, status, log }: Ended): Fault | undefined {
  if (limit) return { kind: limit };
  if (status === 0) return undefined;
  if (REFUSED_MEMORY.test(log)) return { kind: 'memory' };
  if (typeof status === 'string') {
    return { kind: 'crash', reason: message('stress.signal', { signal: status }) };
  }
  // Windows tells of a crash by a code such as 0xC0000005.
  const code = status > 0xffff ? `0x${status.toString(16).toUpperCase()}` : String(status);
  return { kind: 'crash', reason: message('stress.exitCode', { code }) };
}

/** Runs a solution as a process. */
export class ProcessRunner implements Runner {
  readonly #processes: Processes;
  readonly #program: Program;
  readonly #megabytes: number;
  readonly #folder: string;

  constructor(processes: Processes, program: Program, megabytes: number) {
    this.#processes = processes;
    this.#program = program;
    this.#megabytes = megabytes;
    this.#folder = processes.newFolder();
  }

  async run(input: string, limitMs: number): Promise<Run> {
    const { command, isApart, inputNames = [], sign } = this.#program;
    for (const name of inputNames) this.#write(name, input);
    const cwd = isApart ? this.#folder : undefined;
    const ended = await this.#processes
      .run(command, { input, limitMs, megabytes: this.#megabytes, cwd })
      .catch((error: unknown) => {
        if (error instanceof UsageError) throw error;
        const values = { program: command[0]!, cause: causeOf(error) };
        throw new UsageError(message('stress.cannotStart', values));
      });
    const run = { ...ended, fault: faultOf(ended), sign };
    return isApart && !run.output.length ? { ...run, ...this.#takeFile(inputNames) } : run;
  }

  /** Throws if the disk is too full for an output, which is then no fault of the solution's. */
  checkRoom(): void {
    this.#write('room', new Uint8Array(SPARE_BYTES));
  }

  #write(name: string, content: string | Uint8Array): void {
    writing(this.#folder, () => fs.writeFileSync(join(this.#folder, name), content));
  }

  /** The output of a program that printed nothing, and wrote a file. */
  #takeFile(inputNames: string[]): Partial<Run> {
    const names = fs
      .readdirSync(this.#folder, { withFileTypes: true })
      .flatMap((entry) => (entry.isFile() && !inputNames.includes(entry.name) ? entry.name : []));
    const name = names.find((each) => /out|ans/i.test(each));
    if (!name) return {};
    const path = join(this.#folder, name);
    const isEndless = fs.statSync(path).size > MAX_OUTPUT_BYTES;
    const written = isEndless
      ? { fault: { kind: 'endless' as const } }
      : { output: fs.readFileSync(path) };
    fs.rmSync(path);
    return {
      ...written,
      ...(!inputNames.length && { sign: message('stress.usesFiles', { name }) }),
    };
  }
}
