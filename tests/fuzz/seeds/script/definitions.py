class Net(Base):
    """损失"""

    @staticmethod
    def f(x: int = 0x1F, *rest, **named):
        try:
            with g() as h:
                return {k: [v for v in x if v] for k, *_ in h}, lambda y: y or 2j
        except (A, B) as error:
            raise
