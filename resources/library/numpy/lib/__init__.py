"""The rarer parts of NumPy."""

_lacks = "NumpyVersion array_utils format introspect mixins npyio recfunctions scimath"
