import { OddgridError } from '../engine/error.ts';
import { isFatal } from '../engine/failures.ts';
import type { Verdict } from '../engine/verdicts.ts';
import { judgeCount } from '../judge/verdict.ts';
import { message } from '../messages/index.ts';
import { call, type Command } from './command.ts';
import { fs, readInput, remark, UsageError, writing } from './io.ts';
import { t } from './language.ts';

/** Judges read these, so they are the same in every language. */
const OUTCOMES = {
  accepted: { words: 'ok', appes: 'accepted', testlib: 0, kattis: 42 },
  wrong: { words: 'wrong answer', appes: 'wrong-answer', testlib: 1, kattis: 43 },
  malformed: { words: 'wrong output format', appes: 'presentation-error', testlib: 2, kattis: 43 },
  failed: { words: 'FAIL', appes: 'fail', testlib: 3, kattis: 3 },
};

type Outcome = keyof typeof OUTCOMES;

async function judgeOutput(input: Uint8Array, output: Uint8Array): Promise<Verdict> {
  try {
    return await call('checkMines', { input, answer: output, strict: true });
  } catch (asMines) {
    if (!(asMines instanceof OddgridError) || isFatal(asMines)) throw asMines;
    const identity = await call('identify', { text: input });
    if (identity.kind !== 'pattern') throw asMines;
    if (identity.pattern.k === null) {
      throw new UsageError(message('command.neitherInput', { asMines: t.error(asMines) }));
    }
    return judgeCount(await call('count', { pattern: input }), output);
  }
}

/** Whether ANSWER holds one. A judge may give a blank in its place, but not under an output's name. */
function isGiven(answerPath: string): boolean {
  const file = fs.statSync(answerPath, { throwIfNoEntry: false });
  return !!file?.isFile() && (file.size > 0 || !/(^|[./\\])(a|ans|answer)$/.test(answerPath));
}

async function judgeFiles(
  inputPath: string,
  outputPath: string,
  answerPath = inputPath,
): Promise<[Outcome, string]> {
  if (inputPath === '-' && outputPath === '-') throw new UsageError(message('command.twoPipes'));
  const input = readInput(inputPath);
  let output;
  try {
    output = readInput(outputPath);
  } catch (error) {
    // An output that is missing or endless is the contestant's fault.
    return ['malformed', t.error(error)];
  }
  const { outcome, reason } = await judgeOutput(input, output);
  if (reason) return [outcome, t(reason)];
  // HUSTOJ gives the jury's answer before the output. Passing over the third file would accept anything.
  if (
    answerPath !== inputPath &&
    isGiven(answerPath) &&
    (await judgeOutput(input, readInput(answerPath))).reason
  ) {
    throw new UsageError(message('command.wrongOrder'));
  }
  return [outcome, t('command.rightOutput')];
}

/** In ASCII, so that it is right in whichever encoding the judge takes it. */
function appesReport(outcome: Outcome, reason: string): string {
  const text = reason
    .replace(/\p{C}/gu, '.')
    .replace(/[&<>"]|[^ -~]/gu, (letter) => `&#${letter.codePointAt(0)};`);
  const head = '<?xml version="1.0" encoding="windows-1251"?>';
  return `${head}<result outcome = "${OUTCOMES[outcome].appes}">${text}</result>\n`;
}

const verdictLine = (outcome: Outcome, reason: string) => `${OUTCOMES[outcome].words} ${reason}`;

/** A judge's sandbox may allow this one file, and no other beside it. */
const writeInPlace = (path: string, text: string) =>
  writing(path, () => fs.writeFileSync(path, text));

function isFolder(path: string): boolean {
  try {
    return fs.statSync(path).isDirectory();
  } catch {
    return path.endsWith('/');
  }
}

export const check: Command = {
  files: [2, 4],
  valued: ['--feedback'],
  switches: ['-appes', '-APPES'],

  adapt(words) {
    // Kattis's third argument is a folder, and any after it are the problem's own flags.
    const [input, , third] = words;
    if (third && isFolder(third) && !words.slice(0, 2).some((word) => /^-./.test(word))) {
      return [input!, '-', '--feedback', third];
    }
    // Every test is judged alike, whatever its set or group. A group's name may be empty.
    const isLabel = (at: number) => /^--(testset|group)$/.test(words[at] ?? '') && at + 1 in words;
    return words.filter((_, at) => !isLabel(at) && !isLabel(at - 1));
  },

  async run({ files: [input, output, answer, report], options }) {
    const appes = '-appes' in options || '-APPES' in options;
    if (appes && !report) throw new UsageError(message('command.appesNeedsReport'));
    const [outcome, reason] = await judgeFiles(input!, output!, answer).catch(
      (error: unknown) => ['failed', t.error(error)] as const,
    );
    const line = verdictLine(outcome, reason);
    const feedback = options['--feedback'];
    if (feedback) writeInPlace(`${feedback}/judgemessage.txt`, `${line}\n`);
    if (report) writeInPlace(report, appes ? appesReport(outcome, reason) : reason);
    remark(line);
    return OUTCOMES[outcome][feedback ? 'kattis' : 'testlib'];
  },

  fail(error) {
    remark(verdictLine('failed', t.error(error)));
    return OUTCOMES.failed.testlib;
  },
};
