steps_who = Kto?
steps_color = Kolor
steps_hat = Czapka
steps_assist = Pomoc
guest = Gość
someoneNew = Ktoś nowy

names = Kluska, Zygzak, Ogórek, Mango, Precel, Krówka, Fasolka, Gofr, Pestka, Kiełek, Pierożek, Żelek

change = Zmień: { $name }
page = Medale i rekordy
help = Pomoc
helpHints_none = Wąż sunie tylko tam, gdzie go skierujesz.
helpHints_rails = Wąż sam skręca przed kraksą.
helpHints_full = Barierki, więcej żyć i większe zdobycze, gdy zostajesz w tyle.

options = Opcje
evenItOut = Równe szanse
evenHint = Kto zostaje w tyle, ma w następnej rundzie więcej pomocy, a lider mniej.
lopsided = Nierówna gra?
