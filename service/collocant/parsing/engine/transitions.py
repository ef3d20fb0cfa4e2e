"""spaCy's arc-eager dependency parser, read from a pipeline and run as one compiled loop."""

from typing import Any

import numpy as np

from collocant.parsing.compiled import compiled
from collocant.parsing.engine import require
from collocant.parsing.engine.kernels import argmax, quantize
from collocant.parsing.engine.products import Array, Product, quantized

SHIFT, REDUCE, LEFT, RIGHT, BREAK = range(5)
FEATURES = 8  # the number of tokens on the stack and in the buffer that decide each move
NONE = -1
UNROLL = 8  # hidden units added to the scores in one pass
NEVER = -1e30  # the score of a move that may not be made

Features = tuple[Array, Array]  # each token's 8-bit product for each place in a state, and the token's scale


class Transitions:
    """Builds each tree by a series of moves on a stack and a buffer, with the weights of spaCy's parser."""

    def __init__(self, parser: Any) -> None:
        require(parser.model.attrs["has_upper"] and not parser.cfg["learn_tokens"], "this kind of parser")
        tok2vec, lower, upper = parser.model.layers
        narrow, weights = tok2vec.layers[-1], lower.get_param("W")
        require(weights.shape[0] == FEATURES and weights.shape[2] == 2, "this parser's features")
        # The two maxout pieces go side by side, and the narrowing layer's bias is folded into the others'.
        weights = weights.transpose(0, 2, 1, 3)
        folded = weights @ narrow.get_param("b")
        self._narrow = Product(narrow.get_param("W").T)
        self._lower, scales = quantized(weights.reshape(-1, weights.shape[-1]).T)
        absent = (lower.get_param("pad")[0].transpose(0, 2, 1) - folded).reshape(FEATURES, -1)
        hidden_bias = (lower.get_param("b").T + folded.sum(axis=0)).ravel()

        names = [parser.moves.get_class_name(index).partition("-") for index in range(parser.moves.n_moves)]
        arcs = [label.partition("||") for _, _, label in names]
        self.labels = sorted({"ROOT", *(label for label, _, _ in arcs), *(label for _, _, label in arcs)})
        moves = [
            ("SDLRB".index(kind), self.labels.index(label), self.labels.index(head_label) if head_label else NONE)
            for (kind, _, _), (label, _, head_label) in zip(names, arcs, strict=True)
        ]
        bias = upper.get_param("b").copy()
        bias[list(parser.model.attrs["unseen_classes"])] = NEVER / 2
        # One row of biases for each set of kinds of move that a state can allow, padded to whole SIMD registers.
        spare = ((0, 0), (0, -len(moves) % 32))
        allowed = np.arange(32)[:, None] >> np.array(moves)[:, 0] & 1
        biases = np.pad(np.where(allowed, bias, NEVER), spare, constant_values=NEVER)
        scorer = absent, hidden_bias, np.pad(upper.get_param("W").T, spare), biases, scales.reshape(FEATURES, -1)
        require(len(scorer[2]) % UNROLL == 0, "this parser's width")
        self._scorer = tuple(np.ascontiguousarray(part, np.float32) for part in scorer)
        self._moves = np.array(moves)

    def __call__(self, vectors: Array, bounds: Array) -> tuple[Array, Array]:
        """Returns each token's head within its sentence, and the number of its label."""
        rows, row_scales = quantize(self._narrow(vectors), 0)
        features = self._lower(rows).reshape(len(vectors), FEATURES, -1), row_scales
        return _parse_all(features, bounds, self._scorer, self._moves, self.labels.index("ROOT"))


@compiled
def _parse_all(features: Features, bounds: Array, scorer: Any, moves: Array, root: int) -> tuple[Array, Array]:
    products, scales = features
    heads = np.empty(len(products), np.int64)
    labels = np.empty(len(products), np.int64)
    for sentence in range(len(bounds) - 1):
        start, stop = bounds[sentence], bounds[sentence + 1]
        made_by = _parse((products[start:stop], scales[start:stop]), scorer, moves, heads[start:stop])
        for token in range(stop - start):
            labels[start + token] = root if made_by[token] == NONE else moves[made_by[token], 1]
        _deprojectivize(heads[start:stop], labels[start:stop], made_by, moves)
    return heads, labels


@compiled
def _parse(features: Features, scorer: Any, moves: Array, heads: Array) -> Array:
    """Fills `heads`, and returns the move that attached each token."""
    count = len(heads)
    # The stack and the buffer grow upwards from a floor of NONE, and NONE indexes a spare last item in the others.
    stack, buffer, made_by, leftmost, rightmost, sibling = np.full((6, count + 3), NONE)
    unshifted, opens_sentence = np.zeros((2, count + 1), np.bool_)
    for token in range(count):
        heads[token] = token
        buffer[count + 1 - token] = token
    top, front = 2, count + 1
    hidden, scores = np.empty(len(scorer[1]), np.float32), np.empty(scorer[2].shape[1], np.float32)
    while stack[top] != NONE or buffer[front] != NONE:
        s0, b0, b1 = stack[top], buffer[front], buffer[front - 1]
        can_attach = s0 != NONE and b0 != NONE and not opens_sentence[b0]
        can_shift = s0 == NONE or (can_attach and b1 != NONE and not unshifted[b0])
        can_break = b1 == b0 + 1 and not opens_sentence[b1]
        allowed = can_shift << SHIFT | (s0 != NONE) << REDUCE | can_attach << LEFT | can_attach << RIGHT
        allowed |= can_break << BREAK
        move, kind = NONE, REDUCE
        if allowed != 1 << REDUCE:
            context = (b0, b1, s0, stack[top - 1], stack[top - 2], leftmost[b0], leftmost[s0], rightmost[s0])
            move = _best_move(features, context, allowed, scorer, hidden, scores)
            kind = moves[move, 0]
        if kind == BREAK:
            opens_sentence[b1] = True
        elif kind == LEFT:
            if made_by[s0] != NONE:
                rightmost[heads[s0]] = sibling[s0]
            heads[s0], made_by[s0], leftmost[b0], unshifted[b0] = b0, move, s0, False
            top -= 1
        elif kind == REDUCE:
            top -= 1
            if made_by[s0] == NONE and stack[top] != NONE:
                front += 1
                buffer[front], unshifted[s0] = s0, True
        else:
            if kind == RIGHT:
                heads[b0], made_by[b0], sibling[b0], rightmost[s0] = s0, move, rightmost[s0], b0
            top, front = top + 1, front - 1
            stack[top] = b0
    attached: Array = made_by
    return attached


@compiled
def _best_move(features: Features, context: Any, allowed: int, scorer: Any, hidden: Array, scores: Array) -> int:
    """Scores the moves from the features of the tokens in `context`, and returns the best that is allowed."""
    absent, hidden_bias, weights, biases, scales = scorer
    products, token_scales = features
    for i in range(len(hidden)):
        hidden[i] = hidden_bias[i]
    for feature in range(FEATURES):
        token = context[feature]
        if token == NONE:
            for i in range(len(hidden)):
                hidden[i] += absent[feature, i]
        else:
            scale = token_scales[token]
            for i in range(len(hidden)):
                hidden[i] += np.float32(products[token, feature, i]) * scale * scales[feature, i]
    width = len(weights)
    for i in range(width):
        hidden[i] = max(hidden[i], hidden[width + i])
    for move in range(len(scores)):
        scores[move] = biases[allowed, move]
    for block in range(width // UNROLL):
        for move in range(len(scores)):
            total = scores[move]
            for i in range(UNROLL):
                total += hidden[block * UNROLL + i] * weights[block * UNROLL + i, move]
            scores[move] = total
    return argmax(scores)


@compiled
def _deprojectivize(heads: Array, labels: Array, made_by: Array, moves: Array) -> None:
    """Restores crossing arcs: one labelled `x||y` belongs to its head's nearest descendant that is labelled `y`."""
    queue = np.empty(len(heads), np.int64)
    for token in range(len(heads)):
        if made_by[token] == NONE or moves[made_by[token], 2] == NONE:
            continue
        queue[0], done, size = heads[token], 0, 1
        while done < size:
            parent, done = queue[done], done + 1
            for child in range(len(heads)):
                if heads[child] != parent or child in (parent, token):
                    continue
                still_lifted = child > token and moves[made_by[child], 2] != NONE
                if labels[child] == moves[made_by[token], 2] and not still_lifted:
                    heads[token], done = child, size
                    break
                queue[size], size = child, size + 1
