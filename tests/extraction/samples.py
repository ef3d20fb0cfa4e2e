"""Model-written sentences, and ways to look into a ranked list."""

ROLES = (
    "Schools play an important role in society. Parents played an important role in the campaign. "
    "She plays an important role in the team. The important role that banks play is clear. "
    "He drew attention to the problem. They draw attention to the risks. We must draw attention to this fact. "
    "The vote took place yesterday. The meeting takes place in a hall. The government violates human rights. "
    "We defend human rights. Nobody doubts the fact that peace and security matter. They want peace and security."
)


def by_phrase(ranking):
    return {it["phrase"]: it for it in ranking["collocations"]}


def marked(example):
    return [example["text"][start:end] for start, end in example["spans"]]
