import { dirname, resolve } from 'node:path';
import { hunt } from '../../judge/hunt.ts';
import { MEMORY_LIMIT_MB, TIME_LIMIT_MS } from '../../judge/runner.ts';
import { Solution } from '../../judge/solution.ts';
import { message, type Message } from '../../messages/index.ts';
import type { Arguments } from '../arguments.ts';
import { call, type Command } from '../command.ts';
import { fs, print, remark, UsageError, writing } from '../io.ts';
import { t } from '../language.ts';
import { puzzleNamed } from '../puzzle.ts';
import { pageAt } from '../site.ts';
import { build } from './build/index.ts';
import { Processes } from './processes.ts';
import { clearProgress, showProgress } from './progress.ts';
import { report } from './report.ts';
import { commandProgram, ProcessRunner } from './runner.ts';

function numberIn(text: string, isGood: (value: number) => boolean, refusal: Message): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && isGood(Number(text))) return Number(text);
  throw new UsageError(refusal);
}

/** Refuses before the run what would otherwise fail after it. */
function checkSavePath(path: string, source: string | undefined): void {
  if (source && resolve(path) === resolve(source))
    throw new UsageError(message('stress.saveOverSource'));
  writing(path, () => {
    if (fs.existsSync(path)) fs.closeSync(fs.openSync(path, 'a'));
    else fs.accessSync(dirname(path), fs.constants.W_OK);
  });
}

function settingsOf({ files: [name, source], options, program }: Arguments) {
  const {
    '--seed': seed = '1',
    '--time-limit': limit = String(TIME_LIMIT_MS / 1000),
    '--memory-limit': memory = String(MEMORY_LIMIT_MB),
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
    limits: {
      ms: 1000 * numberIn(limit, (value) => value > 0, message('stress.badTimeLimit')),
      megabytes: numberIn(memory, (value) => value >= 1, message('stress.badMemoryLimit')),
    },
    // The clock starts with the process, so building counts.
    deadline: 1000 * numberIn(seconds, Number.isFinite, message('stress.badSeconds')),
    destinations: { page: pageAt(options['--site']), save },
  };
}

const inSeconds = (ms: number) => (ms / 1000).toFixed(2);

export const stress: Command = {
  files: [0, 2],
  valued: ['--save', '--seed', '--time-limit', '--memory-limit', '--seconds', '--site'],
  runsProgram: true,
  async run(given) {
    const { puzzle, source, seed, limits, deadline, destinations } = settingsOf(given);
    remark(t('stress.rights', { program: source ?? given.program.join(' ') }));
    const processes = new Processes();
    process.on('exit', clearProgress);

    if (source) showProgress(message('stress.building'));
    const buildStart = performance.now();
    const { runner, remarks } = source
      ? await build(processes, puzzle, source, limits).finally(clearProgress)
      : {
          runner: new ProcessRunner(processes, commandProgram(given.program), limits.megabytes),
          remarks: [],
        };
    const buildMs = performance.now() - buildStart;
    for (const each of remarks) remark(t(each));

    const solution = new Solution(runner, call, limits);
    const plan = { puzzle, seed, deadline, onProgress: showProgress };
    const { count, found } = await hunt(solution, plan).finally(clearProgress);
    if (found) {
      if (found.smallest.kind !== 'endless') runner.checkRoom();
      await report({ count, found }, seed, destinations);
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
