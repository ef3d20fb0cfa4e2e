"""Dutch words that writers take for one another."""

from collocant.grammar.confusables import Confusables

CONFUSABLES = Confusables(
    light_verbs="maken doen | nemen geven zetten | treffen stellen leveren voeren houden trekken spelen dragen plegen",
    speech_verbs="| zeggen spreken praten vertellen vragen | uiten uitspreken stellen houden geven",
    getting_verbs="| krijgen winnen verdienen | verwerven bereiken behalen boeken opdoen",
    intensifiers="| groot sterk hoog zwaar hard | diep nauw breed hevig aanzienlijk enorm scherp ernstig",
    downtoners="| klein laag zwak | gering licht",
    degree_adverbs="| sterk zwaar hoog | zeer diep vast volledig nauw ernstig",
    prepositions="| aan op voor van met in over naar om bij tot |",
)
