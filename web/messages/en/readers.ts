// What wasm/ says. Its literals hold an id and then the names of its numbers; `text` quotes the user.
export default {
  'read.gzip': 'This is a gzip file. Unpack it first.',
  'read.zip': 'This is a ZIP archive or an Office file. Unpack it, or save it as text.',
  'read.png': 'This is a PNG image, not text.',
  'read.jpeg': 'This is a JPEG image, not text.',
  'read.gif': 'This is a GIF image, not text.',
  'read.svg': 'This is an SVG image, not text.',
  'read.pdf': 'This is a PDF file, not text.',
  'read.rtf': 'This is an RTF file. Save it as plain text.',
  'read.bmp': 'This is a BMP image, not text.',
  'read.webp': 'This is a WebP image or other media, not text.',
  'read.tiff': 'This is a TIFF image, not text.',
  'read.binary':
    'This is a binary file, or UTF-16 without a byte-order mark. Save it as UTF-8 text.',
  'read.tooLong': 'The text is longer than the limit of 64 MiB.',
  'read.tooLarge': 'This goes past the limit of 4096×4096 cells.',
  'read.macrocell': 'This is a Macrocell file. Save it as RLE.',
  'read.mcell': 'This is an MCell file. Save it as RLE.',
  'read.conway': "“{text}” means Conway's rule, B3/S23, which is not an odd rule.",
  'read.secondPattern': 'This is a second pattern. Give one at a time.',
  'read.notCell': '“{text}” is not a cell.',
  'read.notLifeCell': '“{text}” is not a cell. Life 1.05 has * and . for cells.',
  'read.farCell': 'This coordinate goes past the limit of 18 digits.',
  'read.notPoint': 'A position here is two whole numbers, x and y.',
  'read.lifeVersion': '“{text}” is neither Life 1.05 nor Life 1.06.',
  'read.noRuns': 'No cells follow this RLE header.',
  'read.rleHeader': 'An RLE header reads x = WIDTH, y = HEIGHT.',
  'read.runsInHeader': 'Put the runs on their own line.',
  'read.emptyRun': 'The run “{text}” has no length.',
  'read.loneCount': 'This count has no b, o or $ after it.',
  'read.manyStates':
    '“{text}” is a state of a pattern with more than two states. Only b and o, or . and A, are read.',
  'read.notRle': '“{text}” does not belong in RLE, which has counts, b, o, $ and !.',
  'read.notPosition': 'A position reads Pos=X,Y.',
  'read.spacesOrLayout':
    'The spaces could be dead cells or only layout. Write a dot for each dead cell.',
  'read.unlikeRows':
    'The rows differ in length and are not all written alike. Look for a stray comma, space or slash.',
  'read.secondExample': 'This is a second example. Give one at a time.',
  'read.fewColumns': {
    one: 'The size “{text}” calls for {count} column, but the widest row has {found}.',
    other: 'The size “{text}” calls for {count} columns, but the widest row has {found}.',
  },
  'read.blankOrLayout':
    'This blank line could be an empty row or only layout. Remove it, or write it as dots.',
  'read.noCells': 'There are no cells in the text.',
  'read.emptyList': 'There are no cells in the list.',
  'read.strayComma':
    'The rows start with different numbers of commas or semicolons. Write a dot for each empty cell.',
  'read.emptySize': 'The size “{text}” is empty.',
  'read.fewRows': {
    one: 'The size “{text}” calls for {count} row, but the text has {found}.',
    other: 'The size “{text}” calls for {count} rows, but the text has {found}.',
  },
  'read.extraRow': {
    one: 'This row is extra: the size calls for {count} row, but the text has {found}.',
    other: 'This row is extra: the size calls for {count} rows, but the text has {found}.',
  },
  'read.rowWidth': {
    one: 'This row has {count} cell, but the grid is {width} wide.',
    other: 'This row has {count} cells, but the grid is {width} wide.',
  },
  'read.onesOrMines':
    'This map has 1s but no mine, so 1 could be a mine or a number. Write X for a mine.',
  'read.unclosed': 'This “{text}” is never closed.',
  'read.unquoted': '“{text}” does not belong here. Put each row of the list in quotes.',
  'read.unlikeGaps':
    'The cells of this row are not all separated alike. Write a dot for each empty cell, and put each row on its own line.',
  'read.notSeedCell': '“{text}” is not a cell. Write o for a live cell and . for a dead one.',
  'read.notMapCell': '“{text}” is not a cell. Write X for a mine and . for a safe cell.',
  'read.unclosedQuote': 'This quote is never closed.',
  'read.secondLive':
    '“{text}” is a second symbol for a live cell. Use one symbol for the live cells, and . for the dead.',
  'read.emptyK': 'K is empty.',
  'read.emptyNumber': 'The number is empty.',
  'read.negativeK': "K can't be negative, and “{text}” is.",
  'read.unfinished': 'The number “{text}” is unfinished.',
  'read.notDigit':
    '“{text}” does not belong in a whole number. Write it like 1000000, 1e6 or 2^20-1.',
  'read.manyDigits': '“{text}” goes past the limit of {limit} digits.',
  'read.manyTerms': '“{text}” goes past the limit of {limit} terms.',
  'read.fraction': '“{text}” is not a whole number.',
  'read.twoNumbers': '“{text}” can be read in more than one way. Write it with digits alone.',
  'read.noMap': 'There is no map in the text.',
  'read.afterList': '“{text}” does not belong after the list.',
  'read.emptyOrLayout':
    'An empty row or column could be safe cells or only layout. Write a dot for each safe cell, or put the size, n m, on a line above.',
  'read.noOutput': 'The output is empty.',
  'read.notJudgedCell': '“{text}” is not a cell. A judge accepts only X and . in a row.',
  'read.unlikeFirst': {
    one: 'This row has {count} cell, but the first has {width}.',
    other: 'This row has {count} cells, but the first has {width}.',
  },
  'read.bounded': 'The rule “{text}” asks for a bounded grid. Only the unbounded plane runs here.',
  'read.unknownRule':
    'The rule “{text}” is unknown. Give an odd rule as a mask (010/111/010), a name (xorlife, fredkin, replicator), B/S (B13/S024V), MAP, a number (OddRule 365, W150) or a polynomial (1/x+1+x).',
  'read.notOdd':
    'The rule “{text}” is not an odd rule, where a cell becomes the XOR of cells around it.',
  'read.noK': 'K is missing: none was given, and the text has none.',
  'read.belowZero': "K can't be negative.",
  'read.longK': 'K is past the limit of 100,000 digits.',
  'read.emptyGrid': 'There are no cells.',
  'read.largeGrid': 'The grid is larger than the limit of 4096×4096.',
  'read.unfilledGrid': 'The cells do not fill their rectangle.',
  'read.xml': 'This is an SVG image or another XML file, not text.',
  'read.titleOrRule':
    '“{text}” could be part of a title or name a rule. Reword the title, or add a line such as “rule = xorlife”.',
  'read.pointOrRow':
    '“{text}” could be a position or a row. Put rows in square brackets, or give positions as Life 1.06.',
  'read.flatList': 'This list has no rows. Put each row in brackets.',
  'read.elided': '“{text}” stands for cells that were not printed. Print the whole array.',
  'read.outlines':
    'An outline could be a live cell or a dead one. Write o for live and . for dead.',
  'read.otherSize': 'The size “{text}” does not match the {height}×{width} cells.',
  'read.secondK': '“{text}” is a second K. Give one at a time.',
  'read.shiftOrSum': '“{text}” can be read in more than one way. Add brackets, as in (1<<20)-1.',
  'read.wideRule':
    'The rule “{text}” is wider than 3×3. Only rules that read a cell and its eight neighbours run here.',
  'read.manyStateRule':
    'The rule “{text}” has more than two states. Only live and dead cells run here.',
  'read.offCentre':
    'The rule “{text}” reads a cell two or more away. Divide or multiply it by x or y to centre it, as 1+x+x^2 becomes 1/x+1+x.',
  'read.manyLines': 'The text goes past the limit of 16,777,216 lines.',
  'read.secondDead':
    '“{text}” is a second symbol for a cell that is dead or safe. Write . for all of those, and o for a live cell or X for a mine.',
  'read.slashes':
    'These slashes could start a comment or be empty rows. Remove them, or write an empty row as dots.',
  'read.wrongNumber':
    'Cell {cell} of this row shows {shown}, but the mines around it number {count}. Remove any row numbers and column labels, or write . for each safe cell.',
  'read.oneMap':
    'The text has only one map. Start with the size, n m, then n rows of A and n of B, or put a blank line between the maps.',
  'read.sideBySide':
    'The maps could stand side by side, or their rows could follow each other. Put each row on its own line, with B below A.',
  'read.twoReadings': '“{text}” has two readings. {first} {second}',
  'read.ifRow': 'If it is a row of cells, write all rows with . and o, or with . and X.',
  'read.ifSize': 'If it is the size, write . for the dead or safe cells below it.',
  'read.ifRowCount': 'If it is the number of rows, add the number of columns after it.',
  'read.ifK': 'If it is K, write “K =” before it.',
  'read.ifLabels': 'If it holds labels, remove the column labels and row numbers.',
  'read.atLine': 'Line {line}, column {column}: {cause}',
  'read.atColumn': 'Column {column}: {cause}',
  'read.inMap': 'Map {name}: {cause}',
  'read.unlikeMaps':
    'Map A is {rowsA}×{columnsA} and map B is {rowsB}×{columnsB} (rows × columns). They must be one size.',
  'read.rows': 'rows',
  'read.list': 'list',
  'read.topCoder': 'TopCoder',
  'read.rle': 'RLE',
  'read.cells': '.cells',
  'read.life105': 'Life 1.05',
  'read.life106': 'Life 1.06',
  'check.noSolution': 'The answer is -1, but every input has a solution.',
  'check.rows': {
    one: 'The answer has {count} row, but the maps have {height}.',
    other: 'The answer has {count} rows, but the maps have {height}.',
  },
  'check.size':
    'The answer is {rows}×{columns}, but the maps are {height}×{width} (rows × columns).',
  'check.sum': "The answer's sum is {sum}, but A's sum is {wanted}.",
  'check.flips': {
    one: 'The answer flips {count} cell of B, but the allowance is {allowance}.',
    other: 'The answer flips {count} cells of B, but the allowance is {allowance}.',
  },
  'check.sumAndFlips': {
    one: "The answer's sum is {sum}, but A's sum is {wanted}. It also flips {count} cell of B, but the allowance is {allowance}.",
    other:
      "The answer's sum is {sum}, but A's sum is {wanted}. It also flips {count} cells of B, but the allowance is {allowance}.",
  },
  'view.negative': "A view's width, height and zoom can't be negative.",
  'view.tooLarge': 'The view is too large: the limit is {limit} cells or blocks.',
  'view.largeGeneration':
    'This generation is too large to show whole: the limit is {limit} cells. Choose a window of it.',
} as const;
