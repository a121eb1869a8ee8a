import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(import.meta.url);

/** Calls a module's export in a new process, whose wasm heap and compiled code start fresh. */
export function isolated<Result>(
  module: string,
  name: string,
  ...words: string[]
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let result: Result;
    fork(SCRIPT, [module, name, ...words])
      .on('message', (message) => (result = message as Result))
      .on('error', reject)
      .on('close', (status) =>
        status === 0 ? resolve(result) : reject(new Error(`${module} failed.`)),
      );
  });
}

if (process.argv[1] === SCRIPT) {
  // Not awaited here: the module may import this one, and would wait for it for ever.
  const [module = '', name = '', ...words] = process.argv.slice(2);
  void import(module).then(
    async (exports: Record<string, (...words: string[]) => Promise<object>>) => {
      process.send!(await exports[name]!(...words), () => process.disconnect());
    },
  );
}
