import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { excerpt } from '../../judge/excerpt.ts';
import { storyOf, type Hunt } from '../../judge/hunt.ts';
import { problemOf } from '../../judge/problems.ts';
import { hasFinished, KIND_NAMES, type Attempt } from '../../judge/solution.ts';
import { withOwnNote } from '../../model/puzzles.ts';
import { call } from '../command.ts';
import { fs, print, printable, remark, writeFile } from '../io.ts';
import { t } from '../language.ts';
import { linkTo } from '../site.ts';

const SHOWN_ROWS = 20;
const SHOWN_COLUMNS = 80;
const SHOWN_LINK_LENGTH = 8000;

export interface Destinations {
  page: URL;
  /** The file for the failing input, however small it is. */
  save: string | undefined;
}

/** A name that no earlier run, and no work of the user's, has taken. */
function freeName(stem: string, ending: string): string {
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy > 1 ? `-${copy}` : ''}${ending}`;
    if (!fs.existsSync(name)) return name;
  }
}

/**
 * Where the text was saved: as `wanted`, or else under a free name in the working folder or the
 * temporary one. A file that can't be written must not cost the case, or the rest of the report.
 */
function saved(text: string, stem: string, ending: string, wanted?: string): string | undefined {
  const others = [stem, join(tmpdir(), stem)].map((each) => freeName(each, ending));
  return [...(wanted ? [wanted] : []), ...others].find((path) => {
    try {
      writeFile(path, text);
      return true;
    } catch (error) {
      remark(`oddgrid: ${t.error(error)}`);
      return false;
    }
  });
}

async function linkLines(failure: Attempt, page: URL): Promise<string> {
  const { reason, item, run } = failure;
  const state = hasFinished(failure)
    ? await problemOf(item).stateOf(call, t, item, run.output)
    : withOwnNote(await problemOf(item).stateOf(call, t, item), t(reason!));
  const link = await linkTo(page, state);
  const path =
    link.length > SHOWN_LINK_LENGTH && saved(`${link}\n`, `${item.puzzle}-failure`, '.oddgrid');
  return path ? t('stress.linkFile', { path, page: page.href }) : `${t('stress.link')}\n${link}`;
}

export async function report(
  hunt: Required<Hunt>,
  seed: number,
  { page, save }: Destinations,
): Promise<void> {
  const { smallest } = hunt.found;
  const { kind, reason, item, run } = smallest;
  const problem = problemOf(item);
  const say = (...lines: string[]) => print(`${printable(lines.join('\n'))}\n\n`);
  say(
    t('verdict.withReason', { verdict: KIND_NAMES[kind], reason: reason! }),
    ...[...(run.sign ? [run.sign] : []), ...storyOf(hunt, seed)].map((line) => t(line)),
  );

  const input = await problem.inputOf(call, item);
  const { width, height } = problem.sizeOf(item);
  const fits = height <= SHOWN_ROWS && width <= SHOWN_COLUMNS;
  const path = (save || !fits) && saved(input, `${item.puzzle}-failure`, '.in', save);
  if (fits || !path) say(t('stress.input'), input.trimEnd());
  if (path) say(t('stress.saved', { path }));

  const rows = fits ? SHOWN_ROWS + 1 : 3;
  say(t(problem.expected), excerpt(await problem.answerOf(call, item), rows));
  say(t('stress.actual'), excerpt(Buffer.from(run.output).toString(), rows) || t('stress.nothing'));
  if (run.log.trim()) say(t('stress.log'), excerpt(run.log, SHOWN_ROWS, 'last'));
  print(`${await linkLines(smallest, page)}\n`);
}
