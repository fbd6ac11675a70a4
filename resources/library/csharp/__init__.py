"""What C# does in its own way, for code that was translated from it.

`convert` copies single definitions out of these files. So they share one space of names, import a module by one name
on a line, and have nothing at their top level but imports, constants, functions and classes.
"""

# isort: off
from ._errors import *
from ._numbers import *
from ._formats import *
from ._strings import *
from ._sequences import *
from ._queries import *
from ._objects import *
from ._printing import *
from ._tensors import *
from ._optimizers import *
from ._data import *
from ._graphs import *
from ._plots import *
from _csharp import add64, counted, divide, float32, index, int32, multiply64, quotient, remainder, shift64, subtract64
