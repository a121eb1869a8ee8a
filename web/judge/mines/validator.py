# Exits 42 if standard input is a test of Mine-Sweeper II, to the byte.
import re
import sys

head = re.fullmatch(rb"([1-9]\d{0,3}) ([1-9]\d{0,3})\n", sys.stdin.buffer.readline())
n, m = map(int, head.groups()) if head else sys.exit(43)
rows = re.fullmatch(rb"([X.]{%d}\n){%d}" % (m, 2 * n), sys.stdin.buffer.read())
sys.exit(42 if rows and max(n, m) <= 1000 else 43)
