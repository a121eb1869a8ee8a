export default {
  'stress.whichPuzzle': 'Name the puzzle first: xorlife or mines.',
  'stress.sourceOrCommand': 'Give either a source file, or a command after --.',
  'stress.badSeed': '--seed takes a whole number of at most 15 digits.',
  'stress.badTimeLimit': '--time-limit takes a number of seconds above 0, such as 2 or 0.5.',
  'stress.badSeconds': '--seconds takes a number of seconds, such as 60.',
  'stress.saveOverSource': '--save names your source, which it would replace.',

  'stress.rights': 'This runs {program} on your computer with your rights, and in no sandbox.',
  'stress.unknownLanguage':
    "{path} doesn't end in .cpp, .c, .py, .js or .java. To run any other program, put its command after --, as in: oddgrid stress {puzzle} -- ./solution",
  'stress.missingTool':
    'The compiler or interpreter for this source is not installed, or not on the PATH. Looked for: {names}.',
  'stress.compileError': "{path} doesn't compile:\n{errors}",
  'stress.noMain': '{path} has no main method.',
  'stress.cannotStart': "Can't start {program}: {cause}.",

  'stress.times':
    'Took {total} s: {building} s to build, and {running} s in the solution. Its slowest run took {slowest} s.',

  'stress.signal': 'The program was ended by {signal}.',
  'stress.saved': 'The input is saved in {path}',
  'stress.link': 'Open it in the page:',
  'stress.linkFile': 'Its link is too long to print. Drop the file {path} on the page:\n{page}',

  'stress.whichFolder': 'Name a folder for the tests.',
  'stress.wouldReplace': '{path} is there already, and would be replaced. Choose another name.',
  'stress.wroteTests': {
    one: 'Wrote {count} test to {folder}. Its README.md says how to use it.',
    other: 'Wrote {count} tests to {folder}. Its README.md says how to use them.',
  },

  'stress.badMemoryLimit': '--memory-limit takes a number of megabytes, such as 256.',
  'stress.usesFiles':
    'The program wrote to the file {name}, as freopen does. These problems use standard input and output.',
  'stress.python2': 'It was run as Python 2.',
  'stress.noPython2':
    '{path} is Python 2, and no python2 is on the PATH. Install one, or name it in the variable PYTHON.',
  'stress.badJudge': '--judge takes one of: {names}.',
  'stress.wrotePackage': 'Wrote {count} tests to {folder}. {use}',
  'stress.zipIt': 'A judge takes a zip. To get one, give a name that ends in .zip.',
} as const;
