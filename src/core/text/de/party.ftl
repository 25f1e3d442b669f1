heading = Party
resume = Party fortsetzen
who = Wer ist da?
player = Spieler { $number }
bot = Bot { $number }
addName = Name eingeben
known = Schon mal dabei gewesen
invite = { $name } einladen
nameTaken = { $name } ist schon da. Häng zum Unterscheiden einen Buchstaben an.
full = Auf eine Party passen bis zu { $most } Leute.
remove = { $name } entfernen
cup = Pokal

rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
bots = Bots springen ein
noBots = Nein
modes = Modi

modesIn = { $ticked } von { $all }
tickAll = Alle an
tickNone = Alle aus
noModes = Ist kein Modus gewählt, spielt ihr jede Runde Víboras.
champions = Frühere Champions
holds = { $name } hat den Pokal

beat =
    { $points ->
        [one] { $points } Punkt, Rang 1 von { $guests }
       *[other] { $points } Punkte, Rang 1 von { $guests }
    }

stages_heat = Runde { $round } von { $rounds }
stages_final = Das Finale zählt doppelt!
stages_play-off = Gleichstand an der Spitze: Stechen!

standings = Tabelle

climbed =
    { $places ->
        [one] { $places } Rang rauf
       *[other] { $places } Ränge rauf
    }
fell =
    { $places ->
        [one] { $places } Rang runter
       *[other] { $places } Ränge runter
    }

inRounds = { $count } Rd.
uneven = Verpasste Runden werden vor dem Finale nachgeholt.
evenedOut = Für eine verpasste Runde zählt der eigene Durchschnitt.

away = weg

lineUp = Gleich dran
picks = { $name } liegt hinten und wählt das Extra
picked = { $name } liegt hinten und hat das Extra gewählt
noTwist = Kein Extra
play = Spielen
vote = Abstimmen
voting = Lenkt zu eurem Modus!
count = Auszählen
votes =
    { $count ->
        [one] { $count } Stimme
       *[other] { $count } Stimmen
    }
guests = Gäste
leaves = { $name } geht
returns = { $name } ist zurück
lateHint = Wer später kommt, startet gleichauf mit dem letzten Rang.
toFinal = Zum Finale
end = Party beenden
endAsked = Die Party ohne Champion beenden?

leaving_leave = Runde verlassen
leaving_leaveAsked = Diese Runde verlassen?
leaving_endsForGood = Sie zählt nicht und wird wiederholt. Die Party geht weiter.
leaving_endIt = Verlassen

onward = Tabelle
toPodium = Aufs Treppchen
champion = { $name } ist Champion!
bestMoments = Beste Momente
again = Neue Party
