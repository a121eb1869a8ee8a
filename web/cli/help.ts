export const HELP = `Exact answers for XorLife and Mine-Sweeper II.

Usage:
  oddgrid count [FILE] -k K [--rule R]
      Print the number of live cells after K steps.
  oddgrid show [FILE] -k K [--rule R] [--window=X,Y,W,H] [--format text|rle]
      Print generation K, cropped to its live cells, or a window of it.
  oddgrid mines [FILE] [--fewest]
      Turn a Mine-Sweeper II input into an output.
  oddgrid check INPUT OUTPUT [ANSWER]
      Judge a Mine-Sweeper II output, as a testlib checker does.
  oddgrid link [FILE] [--output OUTPUT] [-k K] [--rule R] [--site URL]
      Print a link that opens a Mine-Sweeper II input, or a pattern, in the page.

No FILE, or -, means standard input.

Options:
  -k K              Steps: 987654321, 1e9, 2^60-1... Optional if the text has K.
  --rule R          A mask such as 010/111/010, a name or a Golly rule.
  --window=X,Y,W,H  W by H cells from (X, Y). The seed's top-left cell is (0, 0).
  --format F        text (the default) or rle.
  --fewest          Flip as few cells as possible, and say whether that is proved.
  --output OUTPUT   Your program's output, to be judged on the board.
  --site URL        Where the page is. By default, the copy beside this command.
  -h, --help        Print this help.
  --version         Print the version.

Exit codes: 0 done, 1 the engine failed, 2 bad input or arguments.
For check: 0 accepted, 1 wrong answer, 2 malformed output, 3 anything else.

Examples:
  echo 'oo/o.' | oddgrid count -k 3
  ./solution < in.txt | oddgrid check in.txt -
`;
