import { dirname, resolve } from 'node:path';
import { message, type Message } from '../../messages/index.ts';
import type { Arguments } from '../arguments.ts';
import type { Command } from '../command.ts';
import { causeOf, fs, print, remark, UsageError } from '../io.ts';
import { t } from '../language.ts';
import { puzzleNamed } from '../puzzle.ts';
import { pageAt } from '../site.ts';
import { build } from './build.ts';
import { hunt, shrinkFailure } from './hunt.ts';
import { clearProgress, showProgress } from './progress.ts';
import { report } from './report.ts';
import { Solution } from './solution.ts';
import { Processes } from './processes.ts';

function numberIn(text: string, isGood: (value: number) => boolean, refusal: Message): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && isGood(Number(text))) return Number(text);
  throw new UsageError(refusal);
}

/** Refuses before the run what would otherwise fail after it. */
function checkSavePath(path: string, source: string | undefined): void {
  if (source && resolve(path) === resolve(source))
    throw new UsageError(message('stress.saveOverSource'));
  try {
    if (fs.existsSync(path)) fs.closeSync(fs.openSync(path, 'a'));
    else fs.accessSync(dirname(path), fs.constants.W_OK);
  } catch (error) {
    throw new UsageError(message('command.cannotWrite', { name: path, cause: causeOf(error) }));
  }
}

function settingsOf({ files: [name, source], options, program }: Arguments) {
  const {
    '--seed': seed = '1',
    '--time-limit': limit = '2',
    '--seconds': seconds = '10',
    '--save': save,
  } = options;
  const puzzle = puzzleNamed(name);
  if ((source === undefined) === (program.length === 0)) {
    throw new UsageError(message('stress.sourceOrCommand'));
  }
  if (save) checkSavePath(save, source);
  return {
    puzzle,
    source,
    seed: numberIn(seed, Number.isSafeInteger, message('stress.badSeed')),
    limitMs: 1000 * numberIn(limit, (value) => value > 0, message('stress.badTimeLimit')),
    // The clock starts with the process, so building counts.
    deadline: 1000 * numberIn(seconds, Number.isFinite, message('stress.badSeconds')),
    destinations: { page: pageAt(options['--site']), save },
  };
}

const inSeconds = (ms: number) => (ms / 1000).toFixed(2);

export const stress: Command = {
  files: [0, 2],
  valued: ['--save', '--seed', '--time-limit', '--seconds', '--site'],
  runsProgram: true,
  async run(given) {
    const { puzzle, source, seed, limitMs, deadline, destinations } = settingsOf(given);
    remark(t('stress.rights', { program: source ?? given.program.join(' ') }));
    const processes = new Processes();
    process.on('exit', clearProgress);

    if (source) showProgress(() => t('stress.building'));
    const buildStart = performance.now();
    const command = source
      ? await build(processes, puzzle, source).finally(clearProgress)
      : given.program;
    const buildMs = performance.now() - buildStart;

    const solution = new Solution(processes, command, limitMs);
    const { count, found } = await hunt(solution, puzzle, seed, deadline).finally(clearProgress);
    if (found) {
      const smallest = await shrinkFailure(solution, found.failure).finally(clearProgress);
      await report({ count, found }, smallest, seed, destinations);
      return 1;
    }
    print(`${t('stress.passed', { count, seed: String(seed) })}\n`);
    remark(
      t('stress.times', {
        total: inSeconds(performance.now()),
        building: inSeconds(buildMs),
        running: inSeconds(solution.totalMs),
        slowest: inSeconds(solution.slowestMs),
      }),
    );
    return 0;
  },

  // Exit code 1 would blame the solution.
  fail(error) {
    remark(`oddgrid: ${t.error(error)}`);
    return 2;
  },
};
