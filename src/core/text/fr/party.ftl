heading = Fête
resume = Reprendre la fête
who = Qui est là ?
player = Joueur { $number }
bot = Bot { $number }
addName = Ajouter un nom
known = Ont déjà joué ici
invite = Inviter { $name }
nameTaken = { $name } est déjà là. Ajoute une initiale pour les distinguer.
full = Une fête accueille { $most } personnes au plus.
remove = Retirer { $name }
cup = Coupe

rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
bots = Bots en renfort
noBots = Non
modes = Modes

modesIn = { $ticked } sur { $all }
tickAll = Tout cocher
tickNone = Tout décocher
noModes = Sans mode coché, chaque manche se joue en Víboras.
champions = Palmarès
holds = { $name } détient la coupe

beat =
    { $points ->
        [one] { $points } point, sur { $guests } joueurs
       *[other] { $points } points, sur { $guests } joueurs
    }

stages_heat = Manche { $round } sur { $rounds }
stages_final = La finale compte double !
stages_play-off = Égalité en tête : on joue la belle !

standings = Classement

climbed =
    { $places ->
        [one] Gagne { $places } place
       *[other] Gagne { $places } places
    }
fell =
    { $places ->
        [one] Perd { $places } place
       *[other] Perd { $places } places
    }

inRounds = en { $count }
uneven = Les manches non jouées se rattrapent avant la finale.
evenedOut = Une manche non jouée vaut la moyenne de l’invité.

away = plus là

lineUp = À vous de jouer
picks = { $name } ferme la marche et choisit la variante
picked = { $name } ferme la marche et a choisi la variante
noTwist = Sans variante
play = Jouer
vote = Voter pour le mode
voting = Tourne vers ton mode préféré !
count = Résultat
votes = { $count } voix
guests = Invités
leaves = { $name } s’en va
returns = { $name } revient
lateHint = Qui arrive en retard part à égalité avec le dernier.
toFinal = Passer à la finale
end = Finir la fête
endAsked = Finir la fête sans champion ?

leaving_leave = Quitter la manche
leaving_leaveAsked = Quitter cette manche ?
leaving_endsForGood = Elle ne compte pas et sera rejouée. La fête continue.
leaving_endIt = Quitter

onward = Classement
toPodium = Au podium
champion = { $name } remporte la coupe !
bestMoments = Meilleurs moments
again = Nouvelle fête
