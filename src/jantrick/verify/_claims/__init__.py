"""Users' own claims about a whole deal: checked, then evaluated on a deal or decided for all.

`questions` is the way in. `syntax` and `checking` refuse a faulty claim, and `given` says which
deals it is about. `evaluation` gives its value on the `facts` of one deal. For all deals,
`encoding` adds it to the `model`'s circuit, and `solving` asks the solver in `sat`.
"""

from .answers import Answer, Bounds
from .given import Given, as_given, from_notes
from .questions import bounds, find, frequency, holds, prove
from .sentences import words

__all__ = [
    "Answer", "Bounds", "Given", "as_given", "bounds", "find", "frequency", "from_notes", "holds",
    "prove", "words",
]  # fmt: skip
