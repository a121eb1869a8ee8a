# Exits 42 if standard input is a test of XorLife, to the byte.
import re
import sys

head = re.fullmatch(rb"([1-9]\d?) ([1-9]\d?) ([1-9]\d{0,9})\n", sys.stdin.buffer.readline())
n, m, k = map(int, head.groups()) if head else sys.exit(43)
rows = re.fullmatch(rb"([o.]{%d}\n){%d}" % (m, n), sys.stdin.buffer.read())
sys.exit(42 if rows and max(n, m) <= 50 and k <= 10**9 else 43)
