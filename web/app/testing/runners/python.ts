import { BuildError } from '../../../judge/runner.ts';
import { PYTHON } from '../../../judge/sources/dialects.ts';
import { pythonDriver } from '../../../judge/sources/drivers.ts';
import { isPython2 } from '../../../judge/sources/python.ts';
import { message } from '../../../messages/index.ts';
import { filesOf } from './downloads.ts';
import type { Toolchain } from './toolchain.ts';
import { WorkerRunner } from './worker-runner.ts';
import type { PythonProgram } from './workers/python.ts';
import script from './workers/python.ts?script';

export const toolchain: Toolchain = {
  dialect: PYTHON,
  slowdown: 3,
  async build(text, method, task) {
    const files = await filesOf('pyodide', task);
    task.onProgress(message('run.starting', { name: 'Python' }));
    // As a module, a class leaves out its own examples.
    const program: PythonProgram = method
      ? { files, text: text + pythonDriver(method), name: 'solution' }
      : { files, text, name: '__main__' };
    const runner = new WorkerRunner(script, program, task.signal);
    const errors = await runner.start();
    const doubt = isPython2(text) ? message('run.python2') : undefined;
    if (errors) {
      throw new BuildError(
        doubt ? 'unsupported' : 'compile',
        doubt ?? message('run.hasErrors'),
        errors,
      );
    }
    return { runner, remarks: [], secondOpinion: () => Promise.resolve({ doubt }) };
  },
};
