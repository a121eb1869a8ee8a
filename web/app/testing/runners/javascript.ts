import { BuildError } from '../../../judge/runner.ts';
import { JAVASCRIPT } from '../../../judge/sources/dialects.ts';
import { javaScriptDriver } from '../../../judge/sources/drivers.ts';
import { message } from '../../../messages/index.ts';
import type { Toolchain } from './toolchain.ts';
import { WorkerRunner } from './worker-runner.ts';
import script from './workers/javascript.ts?script';

const IMPORT =
  /^[ \t]*import\s+(?:\*\s*as\s+)?(\w*)\s*,?\s*(\{[^}]*\})?\s*from\s*(['"][^'"]+['"])/gm;

/** A module as a script with the same lines. */
const asScript = (text: string) =>
  text
    .replace(/^#!/, '//')
    .replace(IMPORT, (_, whole: string, parts: string | undefined, name: string) => {
      const targets = [whole, parts?.replace(/\bas\b/g, ':')].filter(Boolean);
      return `const ${targets.map((target) => `${target} = require(${name})`).join(', ')};`;
    })
    .replace(/^[ \t]*export\s+(default\s+)?/gm, '');

export const toolchain: Toolchain = {
  dialect: JAVASCRIPT,
  slowdown: 1,
  async build(text, method, { signal }) {
    const whole = asScript(text) + (method ? javaScriptDriver(method) : '');
    const runner = new WorkerRunner(script, whole, signal);
    const errors = await runner.start();
    if (errors) throw new BuildError('compile', message('run.hasErrors'), errors);
    return { runner, remarks: [] };
  },
};
