"""Everyday English words by their meaning, which help to align a text with its translation."""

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
