export default {
  'link.damaged': 'This link is damaged: part of it is missing or was changed.',
  'link.newer': 'This link needs a newer version of Oddgrid, or was changed.',
  'link.tooLong': 'This link is over the limit of 64 MiB.',
  'link.tooLongUnpacked': 'This link is over the limit of 64 MiB once unpacked.',
  'link.tooManyCells': 'This link is over the limit of 4096×4096 cells.',
  'link.tooManyDigits': 'This link is over the limit of 100,000 digits for a number.',
  'link.tooMuchText': 'This link is over the limit of 64 KiB for a title or a note.',
  'link.tooManyPuzzles': 'A set can hold at most {most} puzzles.',
  'link.isSet': 'This link holds a set of puzzles. Open it in the full page, or in <oddgrid-set>.',

  'puzzles.tooWide':
    'The picture to match can be at most {most} cells on a side. Choose a smaller K.',
  'puzzles.noSeed': 'No seed grows into this picture at K = {k}.',
} as const;
