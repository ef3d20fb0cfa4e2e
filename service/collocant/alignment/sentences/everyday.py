"""Everyday words that translate each other without looking alike. A short text is too small to teach them."""

# A line for each meaning, in all the languages. A word that is commoner in another sense somewhere is left out.
_LINES = """
and et und e ed y
or ou oder o
but mais aber sondern pero sino ma però
not pas nicht kein keine keinen non no t cannot
I je j ich yo io me mich mir moi mi
we nous wir noi nosotros us uns
you vous tu usted dich dir te ti toi voi
she elle ella lei
they ils elles ellos loro them eux ihnen their leur leurs
my mon mes mein meine meinen meiner mio mia mis
our notre nos unser unsere unserer unseren nuestro nuestra nostro nostra
your votre vos dein deine tuo tua
this these ce cet cette ces dies diese dieser dieses diesem diesen este esta esto estos questo questa questi
is est ist è
are sont sind sono están
were était étaient war waren era erano estaba
can peut peux peuvent pouvons kann können puede puedo pueden può posso possono
could pourrait pouvait könnte konnte podría potrebbe
must doit doivent devons faut muss müssen debe deben debemos deve devono dobbiamo
should devrait devraient sollte sollten debería dovrebbe
want wants veux veut voulons möchte wollen quiero quiere voglio vuole
know knows sais sait savons weiß wissen sé sabe
say says said dit dire déclaré sagt sagte sagen dijo dice decir detto disse
see seen saw voir vu sehen gesehen sah ver visto vedere
think pense crois denke glaube creo pienso penso credo
with avec mit con
without sans ohne sin senza
for pour für para per
between entre zwischen tra fra
against contre gegen contra contro
after après nach después tras dopo
before avant bevor antes prima
under sous unter bajo sotto
during pendant während durante
until jusqu bis hasta fino
because parce weil porque perché
if si wenn
when quand lorsque lorsqu wann cuando quando
where où wo donde dónde dove
why pourquoi warum
how comment wie cómo como comme
here ici hier aquí
all tout tous toute toutes alle alles allen todo todos toda todas tutto tutti tutta tutte
every each chaque jeder jede jeden jedes cada ogni
many much beaucoup nombreux viel viele mucho muchos muchas molti molte
very très sehr muy molto
more plus mehr más più
less moins weniger menos meno
only seulement seul nur solo sólo soltanto
also too aussi également auch también anche
already déjà schon bereits ya già
still encore noch todavía aún ancora
always toujours immer siempre sempre
never jamais nie niemals nunca
nothing rien nichts nada niente nulla
nobody niemand nadie nessuno
now maintenant jetzt nun ahora adesso
today aujourd heute hoy oggi
tomorrow morning demain matin morgen mañana domani mattina
year years ans année années jahr jahre jahren año años anno anni
month months mois monat monate monaten meses mese mesi
week semaine woche semana settimana
day days jour jours tag tage tagen día días giorno giorni
night nuit nacht noche notte
time temps fois zeit tiempo vez tempo volta
two deux zwei dos
three trois drei tres tre
four quatre vier cuatro quattro
five cinq fünf cinco cinque
first premier première erste ersten primer primera primero primo
last dernier dernière letzte letzten último última ultimo scorso
new nouveau nouvelle nouveaux neu neue neuen nuevo nueva nuovo nuova
other others autre autres andere anderen otro otra otros otras altro altra altri altre
good well bon bonne bien gut gute guten bueno buena buen buono buona bene
big great large grand grande groß große großen gran
small little petit petite klein kleine kleinen pequeño pequeña piccolo piccola
old vieux vieille alt alte alten viejo vecchio
people gens personnes leute menschen gente personas persone
man men homme hommes mann männer hombre hombres uomo uomini
woman women femme femmes frau frauen mujer mujeres donna donne
child children enfant enfants kinder niño niños bambino bambini
house home maison haus hause casa
country countries pays land länder ländern país países paese paesi
world monde welt mundo mondo
life vie leben vida vita
work travail travailler arbeit arbeiten trabajo trabajar lavoro lavorare
water eau wasser agua acqua
thank thanks merci remercie danke danken gracias grazie
"""

MEANINGS = [line.split() for line in _LINES.strip().split("\n")]
