"""The English words that head a table's columns, and that mark a term's status."""

from collocant.formats.headings import HeadingWords

HEADINGS = HeadingWords(
    term="""
        term terms phrase phrases collocation collocations expression expressions word words headword entry lemma
        keyword vocabulary terminology text segment sentence string language lang""",
    source="source",
    original="src original msgid sl",
    translation="""
        translation translations translated target tgt trg equivalent equivalents equivalence rendering renderings
        msgstr tl""",
    type="type",
    note="""
        note notes comment comments remark remarks definition definitions def explanation explanations description
        annotation annotations usage guidance instructions info information gloss meaning""",
    example="example examples context contexts",
    reference="reference references ref sources",
    status="status state",
    number="no nr num number id key index",
    filler="in of the into for and",
    preferred="preferred recommended",
    admitted="""
        admitted approved accepted allowed permitted valid validated verified confirmed reviewed final finalized
        standardized legal regulated active current ok""",
    forbidden="""
        forbidden deprecated superseded obsolete prohibited banned rejected avoid outdated retired blacklisted
        disallowed do_not_use don't_use not_recommended not_allowed non_term""",
    unsure="""
        fuzzy draft proposed pending provisional unverified unapproved unconfirmed candidate unprocessed
        needs_review in_review under_review to_review needs_editing""",
    yes="yes y true 1 x",
    no="no n not false 0",
)
