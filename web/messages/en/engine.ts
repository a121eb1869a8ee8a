export default {
  'engine.outOfMemory': 'There is not enough memory for this.',
  'engine.stopped': 'The engine stopped unexpectedly ({detail}).',
  'engine.answerLost': 'The engine stopped unexpectedly (its answer was lost).',
  'engine.workerEnded': 'The engine stopped unexpectedly (its worker was ended).',
  'engine.blocked': "This page's content security policy blocks Oddgrid. It needs {directive}.",
  'engine.blockedValue':
    "This page's content security policy blocks Oddgrid. It needs {value} in {directive}.",
  'engine.noWasm': 'Oddgrid needs WebAssembly, which is turned off in this browser.',

  'verdict.accepted': 'Accepted',
  'verdict.wrong': 'Wrong answer',
  'verdict.malformed': 'Wrong output format',
  'verdict.alone': '{verdict}.',
  'verdict.withReason': '{verdict}. {reason}',
} as const;
