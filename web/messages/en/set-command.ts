export default {
  'command.outputInTask': "A puzzle's link opens unsolved, so it takes no --output.",
  'command.emptySeed': 'A puzzle needs a seed with live cells.',
  'command.taskNeedsK': 'A puzzle needs its number of steps. Give -k.',
  'command.emptyLink': 'One of the links is empty.',
  'command.noLinks': 'There is no link in {name}.',

  'help.set': 'Print one link that holds these puzzles, in order, as a set.',
  'help.mode': 'explore, find-seed or predict; for mines, workbench or game.',
  'help.title': 'The title of the puzzle or the set.',
  'help.note': 'Plain text to show above it.',
  'help.allow': 'What players may ask for: reveal (the default), hints or none.',
} as const;
