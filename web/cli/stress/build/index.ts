import { extname } from 'node:path';
import type { Limits } from '../../../judge/solution.ts';
import { CPP, JAVA, JAVASCRIPT, PYTHON } from '../../../judge/sources/dialects.ts';
import { programOrClass } from '../../../judge/sources/topcoder.ts';
import { message } from '../../../messages/index.ts';
import type { Puzzle } from '../../../model/state.ts';
import { decoded } from '../../../model/text.ts';
import { readInput, UsageError } from '../../io.ts';
import type { Processes } from '../processes.ts';
import { inputNamesIn, ProcessRunner } from '../runner.ts';
import { buildC, buildCpp } from './cpp.ts';
import { buildJava } from './java.ts';
import { buildJavaScript } from './javascript.ts';
import { buildPython } from './python.ts';

const LANGUAGES = [
  { endings: ['.cpp', '.cc', '.cxx', '.c++'], dialect: CPP, build: buildCpp },
  { endings: ['.c'], dialect: CPP, build: buildC },
  { endings: ['.py'], dialect: PYTHON, build: buildPython },
  { endings: ['.js', '.mjs', '.cjs'], dialect: JAVASCRIPT, build: buildJavaScript },
  { endings: ['.java'], dialect: JAVA, build: buildJava },
];

/** Builds or checks a source with the user's own tools. */
export function build(
  processes: Processes,
  puzzle: Puzzle,
  path: string,
  { ms, megabytes }: Limits,
) {
  const language = LANGUAGES.find(({ endings }) => endings.includes(extname(path).toLowerCase()));
  if (!language) throw new UsageError(message('stress.unknownLanguage', { path, puzzle }));
  const text = decoded(readInput(path));
  return programOrClass({ puzzle, text, dialect: language.dialect }, ms, async (method) => {
    const job = { path, text, method, megabytes, processes, folder: processes.newFolder() };
    const { remarks = [], ...made } = await language.build(job);
    const program = { ...made, isApart: true, inputNames: inputNamesIn(text) };
    return { runner: new ProcessRunner(processes, program, megabytes), remarks };
  });
}
