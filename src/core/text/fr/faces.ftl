steps_who = Qui ?
steps_color = Couleur
steps_hat = Chapeau
steps_assist = Aide
guest = Invité
someoneNew = Nouvelle tête

names = Nouille, Zigzag, Praline, Mangue, Bretzel, Caramel, Haricot, Gaufre, Pépin, Radis, Nougat, Tortillon

change = Modifier { $name }
page = Médailles et records
help = Aide
helpHints_none = Le serpent va juste là où tu le diriges.
helpHints_rails = Le serpent tourne tout seul avant un choc.
helpHints_full = Garde-fou, vies en plus et gains plus gros quand tu es derrière.

options = Options
evenItOut = Rééquilibrer
evenHint = À la manche suivante, plus d’aide pour qui est derrière, et moins pour qui mène.
lopsided = Trop inégal ?
