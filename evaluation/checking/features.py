"""The features that each step of the scorer weighs: 1 if more of it speaks for a slip, -1 if against, 0 if either."""

from collocant.checking.scorer import Step


def _directions(rising: str = "", falling: str = "", free: str = "") -> dict[str, int]:
    groups = ((rising, 1), (falling, -1), (free, 0))
    return {name.strip(): sign for names, sign in groups for name in names.split(",") if name.strip()}


_PLACE = _directions(
    rising="plain, vagueness, in a class, intransitive, objects of governor, written partner count",
    falling="""written count, written lift, written count with noun, written lift with noun,
        written lift with previous, objects of verb, has particle""",
    free="""class V, class A, class Adv, class P, V-P-N, N-P, A-P, distance, passive, has article, written frequency,
        partner frequency""",
)
_COUNTS = _directions(
    rising="""count, lift, share, count with noun, lift with noun, lift with previous, frame, classmate,
        shared translations, spelling""",
    free="add preposition, drop preposition, frequency",
)
_READ = _directions(rising="doubt", free="partner doubt, next doubt, written pieces, multilingual")
_MASKED = _directions(
    rising="masked gain, lemma, lemma gain, unmasked, embedding likeness, form likeness",
    falling="written masked, written lemma",
    free="entropy, class share, pieces, changes more, model's form",
)
_CORRECTED = _directions(
    rising="whole, whole gain, added, partner gain, surroundings gain, meaning likeness, partner likeness",
    falling="written whole, new doubt, surroundings doubt",
    free="written partner",
)

FEATURES: dict[Step, dict[str, int]] = {
    "counted place": _PLACE,
    "counted candidate": _PLACE | _COUNTS,
    "read place": _PLACE | _READ,
    "masked candidate": _PLACE | _COUNTS | _READ | _MASKED,
    "corrected sentence": _PLACE | _COUNTS | _READ | _MASKED | _CORRECTED,
}
