# Runs one solution many times in one interpreter, each time as a judge would start it.

import atexit, builtins, gc, io, linecache, os, sys, threading, traceback, types

FILE = "solution.py"
INPUT = "/tmp/stdin"

# A judge's Python has 64 bits. Solutions start a thread, or raise a limit, only for a larger stack.
sys.maxsize = 2**63 - 1
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
os._exit = sys.exit
resource = sys.modules["resource"] = types.ModuleType("resource")
resource.RLIMIT_STACK, resource.RLIM_INFINITY = 3, -1
resource.setrlimit = lambda *_: None
resource.getrlimit = lambda _: (-1, -1)


def open_file(file, mode="r", *rest, **named):
    """Any file that is read, and is not there, holds the input."""
    if isinstance(file, str) and "r" in mode and (file == "/dev/stdin" or not os.path.exists(file)):
        file = INPUT
    return io.open(file, mode, *rest, **named)


builtins.open = open_file
BUILTINS = dict(vars(builtins))
STREAMS = {number: os.dup(number) for number in (1, 2)}


def load(text):
    """Gives the source's error, if it has one."""
    global code
    linecache.cache[FILE] = (len(text), None, text.splitlines(True), FILE)
    try:
        code = compile(text, FILE, "exec")
    except SyntaxError as error:
        place = f"{FILE}:{error.lineno or 1}:{error.offset or 1}"
        return f"{place}: error: {type(error).__name__}: {error.msg}"
    gc.freeze()


def execute(module):
    """Gives the exit code, or the name of what a browser lacks, or "stack"."""
    try:
        exec(code, vars(module))
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return end.code or 0
        print(end.code, file=sys.stderr)
        return 1
    except BaseException as error:
        traceback.print_exception(error.with_traceback(error.__traceback__.tb_next))
        if isinstance(error, ModuleNotFoundError):
            return error.name
        if isinstance(error, RecursionError) and "Stack overflow" in str(error):
            return "stack"
        return "memory" if isinstance(error, MemoryError) else 1
    return 0


def run(name):
    given = os.open(INPUT, os.O_RDONLY)
    for number, stream in {0: given, **STREAMS}.items():
        os.dup2(stream, number)
    if given > 2:
        os.close(given)
    sys.stdin = sys.__stdin__ = io.open(0, "r", closefd=False)
    sys.stdout = sys.__stdout__ = io.open(1, "w", 8192, closefd=False)
    sys.stderr = sys.__stderr__ = io.open(2, "w", 1, closefd=False)
    sys.setrecursionlimit(1002)
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = FILE
    ending = execute(module)
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.__stderr__):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass
    # This closes the files that it left open.
    sys.stdin = sys.stdout = None
    vars(module).clear()
    vars(builtins).update(BUILTINS)
    gc.collect()
    return ending
