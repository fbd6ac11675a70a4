"""Random expressions, evaluated by TensorDesk and by the real frameworks."""
