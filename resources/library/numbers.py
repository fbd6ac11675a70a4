"""The kinds of number, for isinstance."""

import numpy as np
from _kinds import kind

__all__ = ["Complex", "Integral", "Number", "Real"]
_lacks = "Rational"

Number = kind("numbers.Number", int, float, complex, np.number)
Complex = kind("numbers.Complex", int, float, complex, np.number)
Real = kind("numbers.Real", int, float, np.integer, np.floating)
Integral = kind("numbers.Integral", int, np.integer)
