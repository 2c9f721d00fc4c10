"""Rice's Principles of Computing: the class TwentyFortyEight, in a file of any name.

    2048 grade --with examples/grade/courses/rice --check spawn class/*

The course is taught in Python 2, so that is how the file is run.
"""
import ast
import functools
import re
import sys

from poc_2048_gui import Absent

UP, DOWN, LEFT, RIGHT = 1, 2, 3, 4
PYTHON_2 = {
    "xrange": range,
    "range": lambda *given: list(range(*given)),
    "map": lambda *given: list(map(*given)),
    "filter": lambda *given: list(filter(*given)),
    "zip": lambda *given: list(zip(*given)),
    "reduce": functools.reduce,
    "divide_": lambda one, other: one // other if type(one) is type(other) is int else one / other,
}


class OldDivision(ast.NodeTransformer):
    def visit_BinOp(self, node):
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        return ast.Call(ast.Name("divide_", ast.Load()), [node.left, node.right], [])


def parse(path, text):
    """A print statement becomes an assignment, which can take the same expressions."""
    try:
        return ast.parse(text, path)
    except SyntaxError:
        return ast.parse(re.sub(r"\bprint +(?=[^ (=])", "_ = ", text.expandtabs()), path)


# If several files define the class, the grader puts each of them first in turn.
texts = ((path, open(path, encoding="latin-1").read()) for path in sys.argv[1:])
found = ((path, text) for path, text in texts if re.search(r"^class TwentyFortyEight\b", text, re.MULTILINE))
path, text = next(found, None) or sys.exit("No file defines the class TwentyFortyEight.")

answers, sys.stdout = sys.stdout, sys.stderr
for name in "simplegui", "codeskulptor", "poc_simpletest", *re.findall(r"\buser\d+_\w+", text):
    sys.modules[name] = Absent()
student = dict(PYTHON_2, __name__="student")
exec(compile(ast.fix_missing_locations(OldDivision().visit(parse(path, text))), path, "exec"), student)

numbers = [int(word) for word in sys.stdin.read().split()]
for start in range(0, len(numbers), 17):
    game = student["TwentyFortyEight"](4, 4)
    for cell in range(16):
        game.set_tile(cell // 4, cell % 4, numbers[start + cell])
    game.move((LEFT, UP, RIGHT, DOWN)[numbers[start + 16]])
    for row in range(4):
        print(*(game.get_tile(row, column) for column in range(4)), file=answers)
