"""A model-written manual of a pump. Each sentence is in English, French and German."""

_ROWS = """
The heat exchanger is a device that cools the oil.
L'échangeur de chaleur est un appareil qui refroidit l'huile.
Der Wärmetauscher ist ein Gerät, das das Öl kühlt.

Clean the heat exchanger after each season.
Nettoyez l'échangeur de chaleur après chaque saison.
Reinigen Sie den Wärmetauscher nach jeder Saison.

Heat exchangers can leak when they are old.
Les échangeurs de chaleur peuvent fuir quand ils sont vieux.
Die Wärmetauscher können lecken, wenn sie alt sind.

It is a good idea to clean the heat exchanger with water.
C'est une bonne idée de nettoyer l'échangeur de chaleur avec de l'eau.
Es ist eine gute Idee, den Wärmetauscher mit Wasser zu reinigen.

You must replace the gasket if it is dry.
Vous devez remplacer le joint s'il est sec.
Sie müssen die Dichtung ersetzen, wenn sie trocken ist.

We replaced the gaskets of both pumps in the spring.
Nous avons remplacé les joints des deux pompes au printemps.
Wir haben die Dichtungen beider Pumpen im Frühling ersetzt.

A mechanic can replace the gasket in ten minutes.
Un mécanicien peut remplacer le joint en dix minutes.
Ein Mechaniker kann die Dichtung in zehn Minuten ersetzen.

A brittle gasket lets the oil out of the pump.
Un joint cassant laisse sortir l'huile de la pompe.
Eine spröde Dichtung lässt das Öl aus der Pumpe.

Never use a brittle gasket on the impeller.
N'utilisez jamais un joint cassant sur la turbine.
Verwenden Sie nie eine spröde Dichtung am Laufrad.

Gaskets are sold with the impeller.
Les joints sont vendus avec la turbine.
Dichtungen werden mit dem Laufrad verkauft.

It is a good idea to lubricate the impeller in the winter.
C'est une bonne idée de lubrifier la turbine en hiver.
Es ist eine gute Idee, das Laufrad im Winter zu schmieren.

They lubricated the impellers before the test.
Ils ont lubrifié les turbines avant l'essai.
Sie haben die Laufräder vor dem Test geschmiert.

You should lubricate the impeller with thin grease.
Vous devriez lubrifier la turbine avec une graisse fine.
Sie sollten das Laufrad mit dünnem Fett schmieren.

The pressure relief valve (PRV) protects the pump.
La soupape de sécurité (SDS) protège la pompe.
Das Sicherheitsventil schützt die Pumpe.

The PRV opens when the oil is too hot.
La SDS s'ouvre quand l'huile est trop chaude.
Das Sicherheitsventil öffnet sich, wenn das Öl zu heiß ist.

Test the PRV with the gauge every month.
Testez la SDS avec le manomètre chaque mois.
Prüfen Sie das Sicherheitsventil jeden Monat mit dem Manometer.

A pressure relief valve must never be painted.
Une soupape de sécurité ne doit jamais être peinte.
Ein Sicherheitsventil darf nie lackiert werden.

Each Hydrex pump has two hydraulic hoses.
Chaque pompe Hydrex a deux conduites hydrauliques.
Jede Pumpe hat zwei hydraulische Leitungen.

The hydraulic hoses of a Hydrex pump are black.
Les conduites hydrauliques d'une pompe Hydrex sont noires.
Die hydraulischen Leitungen einer Pumpe sind schwarz.

Keep the Hydrex pump away from the hydraulic hoses of the crane.
Éloignez la pompe Hydrex des conduites hydrauliques de la grue.
Halten Sie die Pumpe von den hydraulischen Leitungen des Krans fern.

The settings are in /etc/pumpctl/limits.conf on the controller.
Les réglages sont dans /etc/pumpctl/limits.conf sur le contrôleur.
Die Einstellungen stehen in /etc/pumpctl/limits.conf auf der Steuerung.

Type "pumpctl restart" when the controller asks for the password.
Tapez « pumpctl restart » quand le contrôleur demande le mot de passe.
Tippen Sie "pumpctl restart", wenn die Steuerung nach dem Passwort fragt.

After "pumpctl restart" the controller forgets the password.
Après « pumpctl restart », le contrôleur oublie le mot de passe.
Nach "pumpctl restart" vergisst die Steuerung das Passwort.
"""
EN, FR, DE = zip(*(row.splitlines() for row in _ROWS.strip().split("\n\n")), strict=True)
