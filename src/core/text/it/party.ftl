heading = Festa
resume = Continua la festa
who = Chi c’è?
player = Giocatore { $number }
bot = Bot { $number }
addName = Aggiungi un nome
known = Chi ha già giocato qui
invite = Invita { $name }
nameTaken = { $name } c’è già. Aggiungi un’iniziale per non confondervi.
full = Una festa ha al massimo { $most } persone.
remove = Togli { $name }
cup = Coppa

rounds = { $count } round
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
bots = Bot nei posti liberi
noBots = No
modes = Modalità

modesIn = { $ticked } su { $all }
tickAll = Scegli tutte
tickNone = Togli tutte
noModes = Se non scegli nessuna modalità, si gioca sempre a Víboras.
champions = Albo d’oro
holds = La coppa è di { $name }

beat =
    { $points ->
        [one] { $points } punto, su { $guests } giocatori
       *[other] { $points } punti, su { $guests } giocatori
    }

stages_heat = Round { $round } di { $rounds }
stages_final = La finale vale doppio!
stages_play-off = Parità in testa: spareggio!

standings = Classifica

climbed =
    { $places ->
        [one] Sale di { $places } posizione
       *[other] Sale di { $places } posizioni
    }
fell =
    { $places ->
        [one] Scende di { $places } posizione
       *[other] Scende di { $places } posizioni
    }

inRounds = in { $count }
uneven = I round saltati si recuperano prima della finale.
evenedOut = Un round saltato vale quanto la media di quell’ospite.

away = assente

lineUp = Ora tocca a
picks = { $name } è in fondo e sceglie la variante
picked = { $name } è in fondo e ha scelto la variante
noTwist = Nessuna variante
play = Gioca
vote = Votate la modalità
voting = Gira verso la tua modalità!
count = Conta i voti
votes =
    { $count ->
        [one] { $count } voto
       *[other] { $count } voti
    }
guests = Ospiti
leaves = { $name } va via
returns = { $name } ritorna
lateHint = Chi arriva tardi parte alla pari con l’ultimo.
toFinal = Vai alla finale
end = Termina la festa
endAsked = Terminare la festa senza un campione?

leaving_leave = Esci dal round
leaving_leaveAsked = Uscire da questo round?
leaving_endsForGood = Non conta e si rigioca. La festa continua.
leaving_endIt = Esci

onward = Classifica
toPodium = Al podio
champion = { $name } vince la coppa!
bestMoments = Momenti top
again = Un’altra festa
