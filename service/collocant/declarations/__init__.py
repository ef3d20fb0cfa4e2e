"""Each operation is declared once: a dataclass for its request, and a TypedDict for its reply.

The HTTP schemas, the command's options and the Python keywords are all derived from those two.
"""
