export default {
  'tests.download': 'Download the tests',
  'tests.drop':
    'Drop the outputs on this page: files, a folder or a zip. Nothing leaves your browser.',
  'tests.pickFiles': 'Choose files',
  'tests.pickFolder': 'Choose a folder',
  'tests.packing': 'Packing the tests',
  'tests.judging': 'Judging',
  'tests.opening': 'Opening the test',
  'tests.allAccepted': 'All {total} tests accepted.',
  'tests.accepted': '{accepted} of {total} tests accepted.',
  'tests.missing': { one: '{count} test has no output.', other: '{count} tests have no output.' },
  'tests.earlier': {
    one: '{count} verdict is for a file that you gave earlier.',
    other: '{count} verdicts are for files that you gave earlier.',
  },
  'tests.verdict': 'Test {test}: {verdict}',
  'tests.noOutput': 'No output',
  'tests.forget': 'Clear the verdicts',
  'tests.noOutputs':
    'None of these files is an output of yours. Name them 01.out to {last}.out, after the inputs.',
  'tests.twoOutputs':
    'Both "{first}" and "{second}" could answer test {test}. Give only one of them.',
  'tests.tooManyFiles': 'There are over {most} files here. Give only the outputs.',
  'tests.stepDownload': 'Get the {total} test inputs.',
  'tests.stepRun': 'Run your program on each. Save what it prints for 01.in as 01.out, and so on.',
  'tests.case': 'The result',
  'tests.explore': 'Open in Explore',
  'tests.notKept':
    'This browser’s storage is blocked or full, so a reload will clear these verdicts.',
  'tests.noCase':
    'Paste your solution and press Run. If any of over 300 tests fails, the smallest case that breaks it is shown here.',
  'tests.badZip': '"{name}" can’t be unpacked. It is damaged, or not a zip.',
  'tests.lockedZip': '"{name}" is protected by a password. Unpack it, and drop its files here.',
  'tests.tooLarge':
    'These outputs come to over {most} MB, far more than right ones do. The largest is "{name}".',
  'tests.overlong': 'The output is far longer than any answer.',
  'tests.whichTest': 'Which test does "{name}" answer? Files that are named like it will follow.',
  'tests.test': 'Test {test}',
  'tests.otherPuzzle': 'These look like outputs for {name}, so they were not judged here.',

  'source.name': 'Your solution',
  'source.keys': 'Ctrl+Enter runs it. Escape and then Tab leaves the editor.',
  'source.run': 'Run',
  'source.language': 'Programming language',
  'source.other': 'Java or other',
  'source.open': 'Open…',
  'source.file': 'A file…',
  'source.starter': 'The starter',
  'source.listing': 'The editorial’s {language}',
  'source.earlier': 'Yours of {time} (lines: {lines})',
  'source.replaced': 'Your earlier source is under Open.',
  'source.firstRun':
    'The first run downloads {name}: {megabytes} MB, once. Your code stays in your browser.',
  'source.private': 'Your code runs in your browser, and is sent nowhere.',
  'source.notKept': 'This browser’s storage is blocked or full, so a reload will lose this source.',
  'source.tooLarge': 'A source can have at most 1 MB.',
  'source.notText': '"{name}" is not text. Give the source, and not a compiled program.',
  'starter.xorLife':
    'Input: n m K, then n rows of o (alive) and . (dead).\nn, m <= 50, and K <= 10^9.\nPrint the number of live cells after K steps.\nA TopCoder class XorLife works too.',
  'starter.mines':
    'Input: n m, then n rows of map A and n of map B.\nX is a mine and . is safe. n, m <= 1000.\nFlip at most half of B so that its numbers\nadd up to those of A, and print it.',

  'run.preparing': 'Getting ready…',
  'run.progress': 'Progress',
  'run.downloading': 'Downloading {name} ({megabytes} MB)…',
  'run.starting': 'Starting {name}…',
  'run.reviewing': 'Looking for the cause…',
  'run.stale': 'Out of date: the source has changed',
  'run.ownInput': 'Try an input of your own',
  'run.yourInput': 'Your input',
  'run.tryInput': 'Try this input',
  'run.copyInput': 'Copy the input',
  'run.copied': 'Copied the input.',
  'run.saveInput': 'Download the whole input',
  'run.compilerLog': 'Messages:',
  'run.hasErrors': 'The errors are marked in the editor.',
  'run.timeLimit':
    'The time limit is {seconds} s: the usual {usual} s, times {factor} for this device and language.',
  'run.widened': 'long and size_t were given 64 bits, as on Linux. On a Windows judge long has 32.',
  'run.otherPuzzle': 'This looks like a solution to {name}. Test it on that tab.',
  'run.instead':
    'That says nothing against your solution. Check its outputs below, or test it on your computer:',
  'run.otherLanguage': 'The page runs C++, C, Python and JavaScript.',
  'run.fromFile':
    'A page that is opened as a file can’t load {name}. Serve its folder, as npm start does. JavaScript runs as it is.',
  'run.noCompiler':
    'This site has no {name}. Its owner can add the folder “compilers” from a build of Oddgrid. JavaScript runs without it.',
  'run.downloadFailed':
    '{name} could not be downloaded. Check the connection, and press Run again.',
  'run.broke': 'This browser could not run it to the end.',
  'run.notGcc':
    'It doesn’t compile here, but it might with GCC: the page has Clang, with another library.',
  'run.narrowLong': 'It fails here, but long has only 32 bits in a browser. Try long long.',
  'run.catches': 'It threw an exception, and catch doesn’t work in a browser’s C++.',
  'run.tooDeep':
    'Its recursion went deeper than a browser allows, which is some thousands of calls. If it should not go so deep on this input, it may never end.',
  'run.lacks': 'It uses {name}, which the page lacks.',
  'run.python2': 'This is Python 2, and the page has Python 3.',
  'run.threw': 'The program threw an exception, and nothing caught it.',
  'run.dividedByZero': 'The program divided by zero.',
  'run.aborted': 'The program aborted.',
  'run.badAccess': 'The program used memory that is not its own.',

  'sign.overflow': 'Line {line} has a signed overflow on this input.',
  'sign.division': 'Line {line} divides by zero on this input.',
  'sign.index': 'Line {line} has an index outside its array on this input.',
  'sign.shift': 'Line {line} shifts by more bits than its type has, on this input.',
  'sign.null': 'Line {line} follows a null pointer on this input.',
  'sign.noReturn': 'The function on line {line} ends with no return.',

  'tests.section': 'Download the tests, or check outputs',
  'tests.form': 'Form of the download',
  'tests.plain': 'As plain files',
  'tests.forJudge': 'For {name}',
} as const;
