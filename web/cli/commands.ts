import { OddgridError } from '../engine/error.ts';
import type { OperationName, Question, RequestOf } from '../engine/operations.ts';
import { runInThread } from '../engine/platform/in-thread.ts';
import { replyFrom } from '../engine/reply.ts';
import type { Arguments, Syntax } from './arguments.ts';
import { print, readInput, remark, UsageError } from './io.ts';

export interface Command extends Syntax {
  /** Gives the exit code, if that is not 0. */
  run(given: Arguments): Promise<number | void>;
}

/** A command has nothing else to do meanwhile, and Ctrl-C ends it, so it needs no worker. */
async function call<Name extends OperationName>(name: Name, request: RequestOf<Name>) {
  return replyFrom(name, request, await runInThread({ name, request }));
}

function question({ files, options }: Arguments): Question {
  return { pattern: readInput(files[0]), k: options['-k'], rule: options['--rule'] };
}

async function readWindow(text: string) {
  const parts = text.split(',').map((part) => part.trim());
  const [x = '', y = '', width = '', height = ''] = parts;
  if (parts.length !== 4 || ![width, height].every((side) => /^0*[1-9]\d*$/.test(side))) {
    throw new UsageError('--window takes X,Y,W,H, as in -3,-3,8,8. W and H are 1 or more.');
  }
  return {
    x: await call('readWhole', { text: x, as: 'coordinate' }),
    y: await call('readWhole', { text: y, as: 'coordinate' }),
    width: Number(width),
    height: Number(height),
  };
}

const count: Command = {
  files: [0, 1],
  valued: ['-k', '--rule'],
  async run(given) {
    print(`${await call('count', question(given))}\n`);
  },
};

const show: Command = {
  files: [0, 1],
  valued: ['-k', '--rule', '--window', '--format'],
  async run(given) {
    const { '--format': format = 'text', '--window': rectangle } = given.options;
    if (format !== 'text' && format !== 'rle') throw new UsageError('--format is text or rle.');
    const window = rectangle === undefined ? undefined : await readWindow(rectangle);
    const pattern = readInput(given.files[0]);
    const { '-k': k, '--rule': rule } = given.options;
    const { cells, x, y } = await call('window', { pattern, k, rule, window });
    const { position, rule: ownRule } = await call('readPattern', { text: pattern });
    const placed = { cells, x: position.x + x, y: position.y + y };
    print(await call('writePattern', { ...placed, format, rule: rule ?? ownRule ?? 'xorlife' }));
  },
};

const mines: Command = {
  files: [0, 1],
  switches: ['--fewest'],
  async run({ files, options }) {
    const fewest = '--fewest' in options;
    const request = { input: readInput(files[0]), fewest };
    const { map, flips, lowerBound } = await call('solveMines', request);
    print(await call('writeMap', { map }));
    if (!fewest) return;
    const proof = flips === lowerBound ? 'optimal' : `best found, at least ${lowerBound} needed`;
    remark(`${flips} ${flips === 1 ? 'flip' : 'flips'}: ${proof}`);
  },
};

// The words and exit codes of a testlib checker.
const VERDICTS = {
  accepted: ['ok', 0],
  wrong: ['wrong answer', 1],
  malformed: ['wrong output format', 2],
} as const;

function announce(outcome: keyof typeof VERDICTS, reason: string): number {
  const [words, code] = VERDICTS[outcome];
  remark(`${words} ${reason}`.trim());
  return code;
}

const check: Command = {
  files: [2, 3],
  async run({ files: [inputPath, outputPath] }) {
    if (inputPath === '-' && outputPath === '-') {
      throw new UsageError("INPUT and OUTPUT can't both be standard input.");
    }
    const input = readInput(inputPath);
    let answer;
    try {
      answer = readInput(outputPath);
    } catch (error) {
      if (error instanceof OddgridError) return announce('malformed', error.message);
      throw error;
    }
    const { outcome, reason } = await call('checkMines', { input, answer, strict: true });
    return announce(outcome, reason);
  },
};

export const commands = new Map(Object.entries({ count, show, mines, check }));
