import { VERDICT_NAMES } from '../../engine/verdicts.ts';
import { problemOf } from '../../judge/problems.ts';
import { message } from '../../messages/index.ts';
import { withOwnNote } from '../../model/puzzles.ts';
import { call } from '../command.ts';
import { fs, print, printable, remark, writeFile } from '../io.ts';
import { t } from '../language.ts';
import { linkTo } from '../site.ts';
import { excerpt } from './excerpt.ts';
import type { Hunt } from './hunt.ts';
import type { Failure } from './solution.ts';

const KIND_NAMES = {
  ...VERDICT_NAMES,
  crash: message('stress.crash'),
  timeOut: message('stress.timeOut'),
  endless: message('stress.endless'),
};

const SHOWN_ROWS = 20;
const SHOWN_COLUMNS = 80;
const SHOWN_LINK_LENGTH = 8000;

export interface Destinations {
  page: URL;
  /** The file for the failing input, however small it is. */
  save: string | undefined;
}

/** A name in the working folder that no earlier run, and no work of the user's, has taken. */
function freeName(stem: string, ending: string): string {
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy > 1 ? `-${copy}` : ''}${ending}`;
    if (!fs.existsSync(name)) return name;
  }
}

/** A file that can't be written must not cost the rest of the report. */
function saved(path: string, text: string): boolean {
  try {
    writeFile(path, text);
    return true;
  } catch (error) {
    remark(`oddgrid: ${t.error(error)}`);
    return false;
  }
}

async function linkLines({ kind, reason, item, run }: Failure, page: URL): Promise<string> {
  const finished = kind === 'wrong' || kind === 'malformed';
  const state = finished
    ? await problemOf(item).stateOf(call, t, item, run.output)
    : withOwnNote(await problemOf(item).stateOf(call, t, item), t(reason));
  const link = await linkTo(page, state);
  const path = freeName(`${item.puzzle}-failure`, '.oddgrid');
  if (link.length <= SHOWN_LINK_LENGTH || !saved(path, `${link}\n`)) {
    return `${t('stress.link')}\n${link}`;
  }
  return t('stress.linkFile', { path, page: page.href });
}

export async function report(
  { count, found }: Required<Hunt>,
  smallest: Failure,
  seed: number,
  { page, save }: Destinations,
): Promise<void> {
  const { kind, reason, item, run } = smallest;
  const problem = problemOf(item);
  const say = (...lines: string[]) => print(`${printable(lines.join('\n'))}\n\n`);
  const [from, to] = [problem.measuresOf(found.failure.item), problem.measuresOf(item)];
  say(
    t('verdict.withReason', { verdict: KIND_NAMES[kind], reason }),
    t('stress.foundBy', {
      number: count,
      seed: String(seed),
      family: found.family,
      measures: from,
    }),
    ...(from === to ? [] : [t('stress.shrunk', { measures: to })]),
  );

  const input = await problem.inputOf(call, item);
  const { width, height } = problem.sizeOf(item);
  const fits = height <= SHOWN_ROWS && width <= SHOWN_COLUMNS;
  if (fits) say(t('stress.input'), input.trimEnd());
  const path = save ?? (fits ? undefined : freeName(`${item.puzzle}-failure`, '.in'));
  if (path && saved(path, input)) say(t('stress.saved', { path }));

  const rows = fits ? SHOWN_ROWS + 1 : 3;
  say(t(problem.expected), excerpt(await problem.answerOf(call, item), rows));
  say(t('stress.actual'), excerpt(run.output.toString(), rows) || t('stress.nothing'));
  if (run.log.trim()) say(t('stress.log'), excerpt(run.log, SHOWN_ROWS, 'last'));
  print(`${await linkLines(smallest, page)}\n`);
}
