export default {
  'kit.loading': 'Loading',
  'kit.reading': 'Reading',
  'kit.working': '{work}…',
  'kit.cancel': 'Cancel',
  'kit.cancelled': 'Cancelled.',
  'kit.dismiss': 'Dismiss',
  'kit.stale': 'Out of date',
  'kit.discardDraft': 'Undo typing',
  'kit.undo': 'Undo',
  'kit.redo': 'Redo',
  'kit.fullPage': 'Open in the full page',

  'kit.unready': 'This figure was not ready in time. Print again to see it.',
  'kit.tooOld':
    'This browser is too old for Oddgrid, which needs Chrome 111, Firefox 115, Safari 16.4 or later.',

  'kit.drop': 'Drop to open',
  'kit.readText': 'Read text',
  'kit.openFile': 'Open a file',
  'kit.fileTooLarge': '"{name}" is larger than the limit of 64 MiB.',
  'kit.fileUnreadable': '"{name}" can\'t be read. Is it a folder?',
  'kit.copyDenied': 'The browser did not allow copying.',
  'kit.downloadInstead': 'Download it',

  'kit.badChoice': 'The {name} attribute is "{given}", but must be one of: {choices}.',
  'kit.unsafeNumber': '{name} is {value}, which is not a safe integer. Give a bigint or a string.',
  'kit.rewritten':
    'This page has turned part of the figure’s text into <{tag}>, as mathematics or as Markdown. Put the text inside <pre>, or in an attribute.',
  'kit.unclosed': 'If this tag ends in />, it has taken in what follows. Close it with </{tag}>.',
  'kit.stateForOther': "The state attribute's link is not for {puzzle}.",
  'kit.linkForOther': 'This link is not for {puzzle}.',
  'kit.noPuzzle': 'The element has no valid puzzle.',
  'kit.outOfRange': '{name} must be a whole number from {least} to {most}.',
} as const;
