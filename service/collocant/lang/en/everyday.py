"""Everyday English words and sentences, for aligning translations and for exercises. They are model-written."""

MEANINGS = """
    and:and or:or but:but not:not,no,t,cannot I:I,me we:we,us you:you she:she they:they,them,their my:my our:our
    your:your this:this,these is:is are:are were:were can:can could:could must:must should:should want:want,wants
    know:know,knows say:say,says,said see:see,seen,saw think:think with:with without:without for:for between:between
    against:against after:after before:before under:under during:during until:until because:because if:if when:when
    where:where why:why how:how here:here all:all every:every,each many:many,much very:very more:more less:less
    only:only also:also,too already:already still:still always:always never:never nothing:nothing nobody:nobody
    now:now today:today tomorrow:tomorrow,morning year:year,years month:month,months week:week day:day,days
    night:night time:time two:two three:three four:four five:five first:first last:last new:new other:other,others
    good:good,well big:big,great,large small:small,little old:old people:people man:man,men woman:woman,women
    child:child,children house:house,home country:country,countries world:world life:life work:work water:water
    thank:thank,thanks"""
NEGATIONS = "not n't cannot unable no never"

# Wrong options for exercises: words that a learner may put with the wrong partner, the most tempting first.
# Words that can be said of almost any thing, such as "lose", "throw" or "weak", would too often be right.
PLAIN_WORDS = {
    "V": """
        make do take give put get have hold keep bring set lay draw win pass run lead open close break raise catch
        realize strike cast gain earn fill beat grow build cross gather""",
    "A": """
        big large great high tall strong powerful heavy hard deep wide long fast small little low light soft thin
        short full tight thick broad narrow sharp steep loud bitter fat flat dense shallow mild rough slim quick""",
    "Adv": "highly strongly heavily deeply hardly greatly widely fully largely tightly",
    "P": "of to in on for from at with about by",
}
# More such verbs, which each take one kind of object only.
NARROW_VERBS = """
    say tell play pay meet commit spend speak solve drive wear climb obey cure wage inflict"""
# Sentences that suit almost any infinitive with its object.
PATTERNS = (
    "They are going to {}.",
    "They would like to {}.",
    "They may also {}.",
    "They did not want to {}.",
    "Are they going to {}?",
    "They will soon {}.",
)
