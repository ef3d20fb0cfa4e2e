"""What French terms are made of."""

LINKS = "de à en contre par sur pour sans"  # the prepositions that may stand inside a term
CONJUNCTIONS = "et"
INDEFINITES = "un une"  # masculine and feminine, as in a verb's cited object
# A word that the lexicon lacks is an adjective only if it has one of these, before any inflection.
ADJECTIVE_ENDINGS = (
    "al el elle ale aux ique aire oire if ive eux euse ble é ée ant ante ent ente ien ienne ile ïde eur rice iste"
)
# A verb with one of these may describe a noun.
PARTICIPLE_ENDINGS = "é ée és ées i ie is ies u ue us ues it ite its ites ant ante ants antes"
# These lemmas serve writing on any subject. The list is model-written.
GENERAL_WORDS = """
    actuel an année approprié aspect augmentation avoir base besoin bon but cadre cas certain chapitre chose ci-dessous
    ci-dessus clair complet compte concerner considérer correspondant courant différence différent difficile dire
    disponible divers domaine donner donné détail effet ensemble entier essentiel étape étude évident exemple exister
    existant facile faible faire fait façon figure fin final forme fort grand gros général idée importance important
    information intéressant jour lieu liste long majeur manière manque matière mauvais meilleur mettre mois moment
    montrer moyen niveau nombre nombreux normal note nouveau nécessaire objectif objet page paragraphe part particulier
    partie permettre petit place plupart point possibilité possible premier prendre principal problème propre précédent
    présent présenter période question raison rapport rôle récent résultat section semaine semblable seul similaire
    simple situation sorte spécial spécifique suivant sujet supplémentaire tableau temps terme total travail trouver
    type typique usage utile utilisation utiliser valeur voir vue élevé élément
    janvier février mars avril mai juin juillet août septembre octobre novembre décembre"""
