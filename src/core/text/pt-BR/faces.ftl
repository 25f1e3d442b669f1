steps_who = Quem?
steps_color = Cor
steps_hat = Chapéu
steps_assist = Ajuda
guest = Visita
someoneNew = Gente nova

names = Pipoca, Paçoca, Quindim, Jujuba, Pudim, Caju, Farofa, Pitanga, Fubá, Cocada, Pastel, Peteca

change = Mudar { $name }
page = Medalhas e recordes
help = Ajuda
helpHints_none = A cobra vai só para onde você manda.
helpHints_rails = A cobra desvia sozinha antes de bater.
helpHints_full = Rodinhas, mais vidas, e tudo vale mais quando você está atrás.

options = Opções
evenItOut = Equilibrar
evenHint = Quem fica para trás tem mais ajuda na próxima rodada, e quem lidera, menos.
lopsided = Muito desigual?
