import { dirname, resolve } from 'node:path';
import { BuildError } from '../../../judge/runner.ts';
import { JAVA, withoutComments } from '../../../judge/sources/dialects.ts';
import { JAVA_DRIVER, javaDriver } from '../../../judge/sources/drivers.ts';
import { message } from '../../../messages/index.ts';
import { compileError, runTool, writeIn, type Builder } from './tools.ts';

/** The classes, with `$` between them, that are open at the start of `main`. */
function javaMainClass(code: string): string | undefined {
  const open = [];
  for (const [token, name] of code.matchAll(
    /\b(?:class|enum|interface)\s+(\w+)[^{;()]*\{|[{}]|\bvoid\s+main\s*\(/g,
  )) {
    if (token === '}') open.pop();
    else if (token.endsWith('{')) open.push(name);
    else return open.join('$');
  }
  return undefined;
}

export const buildJava: Builder = async (job) => {
  const { path, text, method, folder, megabytes } = job;
  const code = withoutComments(text, JAVA);
  // A judge takes `public class Main` from a file of any name, and javac does not.
  const publicName = /\bpublic\s+(?:(?:final|abstract)\s+)*class\s+(\w+)/.exec(code)?.[1];
  const file = writeIn(
    job,
    `${publicName ?? 'Main'}.java`,
    method ? text + javaDriver(method) : text,
  );
  const settings = ['-J-XX:-UsePerfData', '-encoding', 'UTF-8', '-nowarn'];
  const places = ['-sourcepath', dirname(resolve(path)), '-d', folder, file];
  const ended = await runTool(job, [['javac']], [...settings, ...places]);
  if (ended.status !== 0) throw compileError(ended, job, file);
  const main = method ? JAVA_DRIVER : javaMainClass(code);
  if (!main) throw new BuildError('compile', message('stress.noMain', { path }));
  const prefix = /\bpackage\s+([\w.]+)\s*;/.exec(code)?.[1]?.concat('.') ?? '';
  // A Java that is killed leaves its performance data in the temporary folder.
  const flags = ['-XX:-UsePerfData', '-XX:+UseSerialGC', '-Xss64m', '-DONLINE_JUDGE=true'];
  // With no ceiling, garbage alone could pass the limit before it is collected.
  const heap = `-Xmx${Math.ceil(0.8 * megabytes)}m`;
  return { command: ['java', ...flags, heap, '-cp', folder, prefix + main] };
};
