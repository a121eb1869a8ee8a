// TopCoder calls a method of a class. A driver follows the source in one file, reads our input, calls
// the method, and prints the result.

/** Comes before the source, whose own `main` only tries the examples. */
export const CPP_DRIVER_HEAD = `#include <iostream>
#include <string>
#include <vector>
#define main oddgrid_main
`;

/**
 * It is C++98, and like TopCoder's it ends a class that lacks its semicolon.
 * The odd names, and `signed`, keep clear of macros such as `#define int long long`.
 */
export const cppDriver = (method: string) => `
#undef main
#line 1 "driver"
;
signed main() {
  signed oddgrid_n, oddgrid_m, oddgrid_k;
  std::cin >> oddgrid_n >> oddgrid_m >> oddgrid_k;
  std::vector<std::string> oddgrid_field(oddgrid_n);
  for (oddgrid_m = 0; oddgrid_m < oddgrid_n; ++oddgrid_m) std::cin >> oddgrid_field[oddgrid_m];
  std::cout << (new XorLife())->${method}(oddgrid_field, oddgrid_k) << '\\n';
}
`;

export const JAVA_DRIVER = 'OddgridDriver';

export const javaDriver = (method: string) => `
class ${JAVA_DRIVER} {
  public static void main(String[] arguments) throws Exception {
    java.util.StringTokenizer words = new java.util.StringTokenizer(
        new java.io.BufferedReader(new java.io.InputStreamReader(System.in))
            .lines().collect(java.util.stream.Collectors.joining(" ")));
    String[] field = new String[Integer.parseInt(words.nextToken())];
    words.nextToken();
    int k = Integer.parseInt(words.nextToken());
    for (int y = 0; y < field.length; y++) field[y] = words.nextToken();
    System.out.println(new XorLife().${method}(field, k));
  }
}
`;

/** For Python 2 and 3. TopCoder passes a tuple. */
export const pythonDriver = (method: string) => `
import sys as oddgrid_sys
oddgrid_words = oddgrid_sys.stdin.read().split()
print(XorLife().${method}(tuple(oddgrid_words[3:]), int(oddgrid_words[2])))
`;

export const javaScriptDriver = (method: string) => `
;{
  const [, , k, ...field] = process.getBuiltinModule('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);
  const solver = '${method}' in XorLife ? XorLife : new XorLife();
  console.log(String(solver.${method}(field, Number(k))));
}
`;
