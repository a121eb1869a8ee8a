export default {
  /** The language's own name for itself, in the menu of languages. */
  'page.languageName': 'English',
  'page.language': 'Language',
  'page.partMissing':
    'This part of the page could not be loaded. Check the connection, then reload. Your work is kept.',
  'page.puzzle': 'Puzzle',
  'page.recent': 'Recent',
  'page.tutorial': 'Tutorial',
  'page.embed': 'Embed',
  'page.share': 'Share',
  'page.close': 'Close',
  'page.undo': 'Undo',
  'page.copied': 'Copied',
  'page.copyByHand': 'The browser did not allow copying. The text is selected: copy it by hand.',
  'page.openedLink': 'Opened a link in place of your work.',
  'page.tooLargeForAddress':
    'This work is too large for the address. Reloading keeps it, but a bookmark won’t.',
  'page.addressFails': 'The address can’t follow your work. Save it as a file to keep it.',

  'share.opensView': 'The link opens just what you see now.',
  'share.opensUnsolved': 'The link opens this puzzle unsolved, and does not carry the answer.',
  'share.title': 'Title',
  'share.note': 'Note',
  'share.optional': 'Optional',
  'share.link': 'Link',
  'share.copyLink': 'Copy link',
  'share.saveFile': 'Save as a file',
  'share.tooLong':
    'At {length} characters, this link is too long to post. Send the file instead: it opens when dropped on this page.',
  'share.local':
    'This page runs on your computer. Others can open the link by pasting it into their own copy.',
  'share.spoiler':
    'Readers will see the title “{title}”. If it came from the pattern’s file, it may give the answer away.',
  'share.removeTitle': 'Remove the title',

  'recent.about': 'Work that you replaced or left. This browser keeps up to {count} pieces.',
  'recent.empty':
    'Nothing yet. When a link, a paste, a preset or a new game replaces your work, it is kept here.',
  'recent.off': 'Recent is off: this browser’s storage is blocked or full.',
  'recent.tooLarge': 'The work that was replaced is too large for Recent. Undo brings it back.',
  'recent.opened': 'Opened recent work. What it replaced is in Recent.',
  'recent.findSeed': 'Find the seed',
  'recent.predict': 'Predict the count',
  'recent.game': 'Mines game',
  'recent.seed': '{size}, K = {k}',
  'recent.maps': '{size} maps',
  'recent.mapsAndOutput': '{size} maps, with output',
  'recent.justNow': 'just now',
  'recent.remove': 'Remove “{name}”',
  'recent.clear': 'Clear Recent',
  'recent.sure': 'This can’t be undone.',
  'recent.clearAll': 'Clear all',
  'recent.keep': 'Keep',

  'tests.panel': 'Test your solution',
  'tests.how':
    'Run your program on these {total} tests, and save what it prints for 01.in as 01.out, and so on. Nothing leaves your browser.',
  'tests.download': 'Download the tests',
  'tests.drop': 'Drop your outputs here: files, a folder or a zip.',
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
  'tests.title': 'Test {test}',
  'tests.verdict': 'Test {test}: {verdict}',
  'tests.noOutput': 'No output',
  'tests.forget': 'Clear the verdicts',
  'tests.noOutputs':
    'None of these files is an output of yours. Name them 01.out to {last}.out, after the inputs.',
  'tests.twoOutputs':
    'Both "{first}" and "{second}" could answer test {test}. Give only one of them.',
  'tests.badZip': '"{name}" can’t be unpacked. It is damaged, locked, or not a zip.',
  'tests.tooManyFiles': 'There are over {most} files here. Give only the outputs.',
} as const;
