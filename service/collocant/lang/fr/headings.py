"""The French words that head a table's columns, and that mark a term's status."""

from collocant.formats.headings import HeadingWords

HEADINGS = HeadingWords(
    term="terme termes expression expressions mot mots locution entrée vedette vocabulaire texte segment langue",
    source="source",
    original="original originale origine départ",
    translation="traduction traductions traduit cible arrivée équivalent équivalents équivalence",
    type="type",
    note="""
        note notes remarque remarques commentaire commentaires définition définitions explication explications
        description observation observations précision précisions sens""",
    example="exemple exemples contexte contextes",
    reference="référence références",
    status="statut état",
    number="n no numéro identifiant",
    filler="en de d du l le la à",
    preferred="préféré privilégié recommandé préférentiel",
    admitted="admis approuvé accepté autorisé validé valide toléré",
    forbidden="""
        interdit proscrit proscrire déconseillé obsolète désuet périmé rejeté refusé déprécié éviter
        ne_pas_utiliser non_recommandé""",
    unsure="brouillon proposé provisoire approximatif à_valider à_vérifier à_revoir en_attente en_cours",
    yes="oui vrai",
    no="non pas faux",
)
