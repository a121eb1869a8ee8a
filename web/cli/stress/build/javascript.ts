import { basename, resolve } from 'node:path';
import { javaScriptDriver } from '../../../judge/sources/drivers.ts';
import { compileError, runTool, writeIn, type Builder } from './tools.ts';

export const buildJavaScript: Builder = async (job) => {
  const { path, text, method } = job;
  const file = method
    ? writeIn(job, basename(path), text + javaScriptDriver(method))
    : resolve(path);
  const ended = await runTool(job, [[process.execPath]], ['--check', file]);
  if (ended.status !== 0) throw compileError(ended, job, file);
  return { command: [process.execPath, file] };
};
