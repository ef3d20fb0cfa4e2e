"""German words that writers take for one another."""

from collocant.grammar.confusables import Confusables

CONFUSABLES = Confusables(
    light_verbs="""
        machen tun | nehmen geben setzen | treffen stellen leisten führen halten ziehen spielen tragen ergreifen
        übernehmen begehen erzielen""",
    speech_verbs="| sagen sprechen reden erzählen fragen | äußern ausdrücken stellen halten geben",
    getting_verbs="| bekommen gewinnen verdienen | erwerben erreichen erzielen sammeln",
    intensifiers="| groß stark hoch schwer hart | tief eng breit heftig erheblich enorm scharf",
    downtoners="| klein niedrig schwach | gering leicht",
    degree_adverbs="| stark schwer hoch | sehr tief zutiefst fest voll eng",
    prepositions="| an auf für von zu mit in über nach um vor |",
)
