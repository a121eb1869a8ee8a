import { resolve } from 'node:path';
import { BuildError } from '../../../judge/runner.ts';
import { pythonDriver } from '../../../judge/sources/drivers.ts';
import { isPython2 } from '../../../judge/sources/python.ts';
import { message } from '../../../messages/index.ts';
import { IS_WINDOWS } from '../processes.ts';
import { compileError, runTool, toolsFor, tryTools, writeIn, type Builder } from './tools.ts';

// Both scripts are Python 2 and 3.

/** Prints the interpreter's own path, which starts many times faster than a launcher or a shim. */
const CHECK = `import json, sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
print(json.dumps([sys.executable, sys.version_info[0]]))`;

/** Runs the source as a module, which leaves out its own examples, and then the driver. */
const launcher = (method: string) => `import os, sys
path = sys.argv[1]
sys.path[0] = os.path.dirname(path)
solution = sys.modules["solution"] = type(sys)("solution")
solution.__file__ = path
exec(compile(open(path, "rb").read(), path, "exec"), vars(solution))
exec(${JSON.stringify(pythonDriver(method))}, vars(solution))
`;

const PYTHON_3 = [...(IS_WINDOWS ? ['py -3'] : []), 'python3', 'python'];
const PYTHON_2 = ['python2', 'python2.7', 'pypy2', ...(IS_WINDOWS ? ['py -2'] : [])];

export const buildPython: Builder = async (job) => {
  const { text, method } = job;
  const path = resolve(job.path);
  const check = ['-c', CHECK, path];
  const isOld = isPython2(text);
  const old = isOld ? await tryTools(job, toolsFor('PYTHON', PYTHON_2), check) : undefined;
  const ended = old?.status === 0 ? old : await runTool(job, toolsFor('PYTHON', PYTHON_3), check);
  const lacksPython2 = message('stress.noPython2', { path: job.path });
  if (ended.status !== 0) {
    throw isOld && !old
      ? new BuildError('unsupported', lacksPython2)
      : compileError(ended, job, path);
  }
  const [python, version] = JSON.parse(ended.output.toString()) as [string, number];
  const driver = method ? [writeIn(job, 'driver.py', launcher(method))] : [];
  return {
    command: [python, '-B', ...driver, path],
    remarks: version === 2 ? [message('stress.python2')] : [],
    sign: isOld && version !== 2 ? lacksPython2 : undefined,
  };
};
