export default {
  'figure.generationTitle': 'XorLife at K = {k}',
  'figure.generation': 'Generation {k} of a {size} seed under the rule {rule}.',
  'figure.count': { one: 'It has {cells} live cell.', other: 'It has {cells} live cells.' },
  'figure.part': 'The picture shows a part of it, whose top-left cell is at x {x}, y {y}.',
  'figure.blocks': 'Each block is 2^{shift} cells wide, and shaded by how many of them are alive.',
  'figure.seedTitle': 'XorLife seed',
  'figure.seed': 'A {size} seed for the rule {rule}.',
  'figure.predictTitle': 'Predict the count',
  'figure.predict': 'A {size} seed under the rule {rule}. How many cells are alive at K = {k}?',
  'figure.findSeedTitle': 'Find the seed',
  'figure.findSeed': 'A {size} target. Which seed grows into it at K = {k} under the rule {rule}?',
  'figure.sheetTitle': 'XorLife from K = {first} to {last}',
  'figure.sheet':
    'Generations {first} to {last} of a {size} seed under the rule {rule}, each below its K and its count of live cells. The counts are: {counts}.',

  'figure.minesTitle': 'Mine-Sweeper II',
  'figure.mines': 'The size is {size}, and a map’s sum adds the numbers on its safe cells.',
  'figure.game':
    'Two {size} maps. Flip at most half of B’s cells so that its numbers add up to the same sum as A’s.',
  'figure.mapA': 'Map A: sum {sum}',
  'figure.mapB': 'Map B: sum {sum}',
  'figure.flipped': {
    one: 'B after {count} flip: sum {sum}',
    other: 'B after {count} flips: sum {sum}',
  },
  'figure.captionSentence': '{caption}.',

  'figure.twoStepsTitle': 'Two steps are one step, twice as wide',
  'figure.twoSteps': 'A {size} seed after none, one and two steps of the rule {rule}.',
  'figure.classesTitle': 'The grid splits in four, and K halves',
  'figure.classes':
    'Generation {k} of a {size} seed under the rule {rule}, counted by splitting the grid into four classes at each bit of K.',
  'figure.binary': 'K = {k}, or {bits} in binary',
  'figure.moreBits': {
    one: 'The walk goes on through the framed class, for {count} more bit.',
    other: 'The walk goes on through the framed class, for {count} more bits.',
  },
  'figure.noBits': {
    one: 'K = 0: no steps are left, so count the cells that are there: {count} live cell.',
    other: 'K = 0: no steps are left, so count the cells that are there: {count} live cells.',
  },
  'figure.linksTitle': 'Inverting a map keeps its links',
  'figure.links':
    'A {size} map and its inverse, with a link from each mine to each safe neighbour. A map’s sum is the number of its links.',
  'figure.linksCorner':
    'A corner of a {size} map and of its inverse, with a link from each mine to each safe neighbour. A map’s sum is the number of its links.',
  'figure.linksOfA': { one: 'Map A: {count} link', other: 'Map A: {count} links' },
  'figure.linksOfInverse': {
    one: 'Its inverse: {count} link',
    other: 'Its inverse: {count} links',
  },

  'figure.badSize': 'The size must be a whole number of pixels from {least} to {most}.',
  'figure.tooLarge': 'The size is past the limit of {most}×{most} pixels.',
  'figure.badChoice': '{name} is "{given}", but must be one of: {choices}.',
  'figure.notSource':
    'What to draw must be a string, an array of rows, or an object with the maps a and b.',
  'figure.twoRanges': 'The range of K has two ends. Give either A..B or lastK.',
  'figure.fixedPuzzle': 'This link is a puzzle, so its K and its rule can’t be changed.',
  'figure.backwards': 'The range of K runs backwards.',
  'figure.longSheet': 'The range of K is past the limit of {most} generations on a sheet.',
  'figure.smallSheet': 'A sheet of so many generations needs a size of {least} pixels or more.',
  'figure.gifNeedsRange': 'A GIF loops through a range of K, as in 0..31.',
  'figure.longGif': 'The range of K is past the limit of {most} frames in a GIF.',
  'figure.largeGif': 'A GIF of {frames} frames can have a size of at most {most} pixels.',
  'figure.plainLabels':
    '"{label}" can’t be written in a PNG or a GIF, whose labels are capitals A to Z and digits. An SVG takes any text.',
  'figure.wholeDiagram': 'A diagram takes neither marks nor a window.',
  'figure.offGrid': 'The window lies outside the grid, whose top-left cell is (0, 0).',
  'figure.notWindow':
    'The window must be an object with x, y, and a width and a height of 1 or more.',
  'figure.spoiler':
    'This is a puzzle, so it is drawn only as it is posed: more would give it away.',
  'figure.otherDiagram': 'The diagram "{diagram}" is for the other puzzle.',
  'figure.onlyPatterns': 'Mine maps have no seed, rule or K.',
  'figure.onlyMines': 'A pattern has no mine maps.',
  'figure.onlyOneK': 'A range of K gives generations, and can’t go with a diagram or the seed.',
  'figure.onlySvg':
    'PNG is for XorLife’s seeds and generations. Draw mine maps and diagrams as SVG.',
} as const;
