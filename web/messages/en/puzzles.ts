export default {
  'puzzles.easy': 'Easy',
  'puzzles.medium': 'Medium',
  'puzzles.hard': 'Hard',
  'puzzles.hint': 'Hint',
  'puzzles.reveal': 'Reveal',

  'puzzles.copyResult': 'Copy your result',
  'puzzles.copiedResult': 'Copied your result, with a link to the unsolved puzzle.',
  'puzzles.noHints': 'No hints.',
  'puzzles.hintsTaken': { one: '{count} hint.', other: '{count} hints.' },

  'findSeed.name': 'Find the seed',
  'findSeed.task': {
    one: 'Draw the starting cells that grow into this picture in {steps} step.',
    other: 'Draw the starting cells that grow into this picture in {steps} steps.',
  },
  'findSeed.target': 'The picture to match, with your attempt over it',
  'findSeed.yours': 'Your seed',
  'findSeed.clear': 'Clear your seed',
  'findSeed.rewinding': 'Preparing the puzzle',
  'findSeed.growing': 'Growing your seed',
  'findSeed.matched': '{count} matched',
  'findSeed.missing': '{count} missing',
  'findSeed.extra': '{count} extra',
  'findSeed.matchedCell': 'x {x}, y {y}: matched',
  'findSeed.missingCell': 'x {x}, y {y}: missing',
  'findSeed.extraCell': 'x {x}, y {y}: extra',
  'findSeed.deadCell': 'x {x}, y {y}: empty',
  'findSeed.solved': 'Solved! Your seed grows into the picture.',
  'findSeed.revealed': 'This is the seed.',
  'findSeed.result': 'Found the seed at K = {k}.',
  'findSeed.oneCopy': 'The picture is the seed itself. Draw it as it is.',
  'findSeed.copies':
    'One live cell alone would grow into {copies} cells, so the picture is {copies} copies of the seed.',
  'findSeed.powerOfTwo':
    '{k} is a power of two, so the picture is {copies} copies of the seed: one for each cell that the rule reads.',
  'findSeed.cancel': 'Some overlap, and there live cells cancel in pairs.',
  'findSeed.noneCancel': 'No two of them share a live cell.',
  'findSeed.whole': 'The outline holds one whole copy. Draw exactly what the picture has there.',
  'findSeed.split':
    '{k} = {near} + {far}. The last {far} steps only make {copies} separate copies of the pattern at step {near}. You need only the one with the outline.',
  'findSeed.edge':
    'The outline stands for your board. Find the {line} with missing or extra cells, and flip those cells on your board. Repeat.',
  'findSeed.topRow': 'highest row',
  'findSeed.bottomRow': 'lowest row',
  'findSeed.leftColumn': 'leftmost column',
  'findSeed.rightColumn': 'rightmost column',
  'findSeed.corner':
    'The outline stands for your board. Reading row by row, find the first missing or extra cell, and flip just that one on your board. Repeat.',
  'findSeed.isLive': 'Row {row}, column {column} of the seed is live. It is now filled in.',
  'findSeed.isDead': 'Row {row}, column {column} of the seed is empty. It is now cleared.',

  'predict.name': 'Predict the count',
  'predict.task': {
    one: 'The filled cells are live. How many will be live after {steps} step?',
    other: 'The filled cells are live. How many will be live after {steps} steps?',
  },
  'predict.seed': 'Seed',
  'predict.answer': 'Your answer',
  'predict.check': 'Check',
  'predict.counting': 'Counting',
  'predict.notWhole': 'Type a whole number, such as 120.',
  'predict.tooLow': '{guess} is too low.',
  'predict.tooHigh': '{guess} is too high.',
  'predict.right': { one: 'Right! {cells} live cell.', other: 'Right! {cells} live cells.' },
  'predict.revealed': {
    one: 'The answer is {cells} live cell.',
    other: 'The answer is {cells} live cells.',
  },
  'predict.result': { one: 'Right at the first try.', other: 'Right in {count} tries.' },
  'predict.noSteps': 'With no steps, the pattern is still the one that you see.',
  'predict.noCells': 'A cell can only come alive beside a live one.',
  'predict.onlyMoves':
    'This rule reads just one cell, so the pattern keeps its shape at every step.',
  'predict.copies':
    'In 1, 2, 4, 8… steps, any pattern becomes copies of itself: one for each cell that the rule reads. The more steps, the farther apart they land.',
  'predict.apart': 'Here the copies of the starting pattern land too far apart to overlap.',
  'predict.split':
    '{k} = {near} + {far}. The last {far} steps only make copies of the pattern at step {near}, too far apart to overlap.',
  'predict.runs':
    'To count the copies, write {far} in binary: {bits}. Multiply one number for each run of ones: for 1, the cells that a single cell becomes in 1 step; for 11, in 3 steps; for 111, in 7; and so on.',
  'predict.timesSeed': 'So the count is {copies} × the live cells at the start.',
  'predict.timesNear': 'So the count is {copies} × the count at step {near}.',
  'predict.overlap':
    'At step {near} the copies overlap. Draw them, and keep the cells that an odd number of them cover.',
  'predict.noOverlap': 'At step {near} no two copies share a live cell, so each counts in full.',
  'predict.powers':
    'To reach step {near}, write {near} as a sum of powers of two, and take one at a time. Each time, draw the copies and keep the cells that an odd number of them cover.',
  'predict.halve':
    'Many steps can be halved. If their number is odd, take one. Then sort the cells into four groups, by odd or even row and column. The groups never meet: with its gaps closed, each is a pattern that needs half the steps.',
  'predict.runsProduct': 'The runs of ones give {factors} = {copies} copies.',
  'predict.classesSum': 'At step {near} the four groups have {terms} = {cells} live cells.',
  'predict.product': 'Copies × live cells in each: {copies} × {cells} = {total}.',
  'predict.pieceBoard': 'The pattern, as worked out',
  'predict.piece': 'The pattern at step {near}',
} as const;
