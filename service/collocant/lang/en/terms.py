"""What English terms are made of."""

LINKS = "of for against on to in 's"  # the prepositions that may stand inside a term
CONJUNCTIONS = "and"
INDEFINITES = "a"  # as in a verb's cited object
# A word that the lexicon lacks is an adjective only if it has one of these, before any inflection.
ADJECTIVE_ENDINGS = "al ar ary ory ic ive ous able ible less ful ed ing ent ant ile oid ine ian like wide proof free"
# A verb with one of these may describe a noun.
PARTICIPLE_ENDINGS = "ed ing en"
# These lemmas serve writing on any subject. The list is model-written.
GENERAL_WORDS = """
    able above actual additional aim amount approach appropriate area aspect available bad base based basic basis below
    best better big case certain change chapter clear common complete concern considerable consider corresponding
    current day detail detailed different difference difficult due early easy effect end entire essential example exist
    existing fact few figure final find follow following form full further general get give given good great high idea
    important include including increase individual information interesting issue kind lack large late latter level
    likely list little long lot low main major make manner matter mean mention minor month necessary need new next
    normal note number obvious old order overall page paragraph part particular people period place point popular
    possibility possible present previous problem proper provide purpose question range reason recent related relevant
    require required respect respective result role say section see set show significant similar simple situation small
    special specific step strong study subject suitable table take term thing time tip total type typical use used
    useful using usual value various view way week whole wide work year
    january february march april may june july august september october november december"""
