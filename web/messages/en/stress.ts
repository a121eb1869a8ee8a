export default {
  'stress.whichPuzzle': 'Name the puzzle first: xorlife or mines.',
  'stress.sourceOrCommand': 'Give either a source file, or a command after --.',
  'stress.badSeed': '--seed takes a whole number of at most 15 digits.',
  'stress.badTimeLimit': '--time-limit takes a number of seconds above 0, such as 2 or 0.5.',
  'stress.badSeconds': '--seconds takes a number of seconds, such as 60.',
  'stress.saveOverSource': '--save names your source, which it would replace.',

  'stress.rights': 'This runs {program} on your computer with your rights, and in no sandbox.',
  'stress.unknownLanguage':
    "{path} doesn't end in .cpp, .py, .js or .java. To run any other program, put its command after --, as in: oddgrid stress {puzzle} -- ./solution",
  'stress.missingTool':
    'The compiler or interpreter for this source is not installed, or not on the PATH. Looked for: {names}.',
  'stress.compileError': "{path} doesn't compile:\n{errors}",
  'stress.noMain': '{path} has no main method.',
  'stress.whichMethod':
    "Can't tell which method of class XorLife takes the field and K. Name it {method}, as TopCoder does.",
  'stress.cannotStart': "Can't start {program}: {cause}.",

  'stress.building': 'Building…',
  'stress.firstTest': 'Test {number} of {total}: {family} ({measures})',
  'stress.furtherTest': 'Further test {number}: {family} ({measures})',
  'stress.shrinking': 'It fails. Shrinking the case ({measures})…',
  'stress.passed': {
    one: 'Passed {count} test, with seed {seed}.',
    other: 'Passed all {count} tests, with seed {seed}.',
  },
  'stress.times':
    'Took {total} s: {building} s to build, and {running} s in the solution. Its slowest run took {slowest} s.',

  'stress.crash': 'Crash',
  'stress.timeOut': 'Time-out',
  'stress.endless': 'Endless output',
  'stress.exitCode': 'The program ended with exit code {code}.',
  'stress.signal': 'The program was ended by {signal}.',
  'stress.pastLimit': 'The program ran past the time limit of {seconds} s.',
  'stress.keptPrinting': 'The program kept printing until it was stopped.',
  'stress.foundBy': 'Found by test {number} of seed {seed}, in the family "{family}" ({measures}).',
  'stress.shrunk': 'Shrunk to {measures}.',
  'stress.input': 'Input:',
  'stress.saved': 'The input is saved in {path}',
  'stress.actual': 'Actual:',
  'stress.nothing': '(nothing)',
  'stress.log': 'Standard error:',
  'stress.link': 'Open it in the page:',
  'stress.linkFile': 'Its link is too long to print. Drop the file {path} on the page:\n{page}',

  'stress.whichFolder': 'Name a folder for the tests.',
  'stress.wouldReplace': '{path} is there already, and would be replaced. Name another folder.',
  'stress.wroteTests': {
    one: 'Wrote {count} test to {folder}. Its README.md says how to use it.',
    other: 'Wrote {count} tests to {folder}. Its README.md says how to use them.',
  },
} as const;
