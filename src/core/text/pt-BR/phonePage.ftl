name = Seu nome, se quiser
join = Entrar
rename = Mudar nome
renamesLater = Seu nome muda depois desta partida.
giveName = Escolher um nome
notYou = Não é { $name }? Mudar nome
cancel = Cancelar
areYou = Você é { $name }?
yes = Sim, sou eu
no = Não, sou outra pessoa
who = Quem é você?
someoneElse = Outra pessoa

naming_name-taken = Alguém aqui já tem esse nome. Ponha uma inicial ou escolha outro.
naming_moved = Outro celular pegou o seu lugar. Entre de novo para pegar de volta.

sit = Pegar um lugar
noSeat = Você ainda não tem lugar
noSeatHint = Dá para pegar um na sala, se tiver lugar livre.

idle_resting_heading = Nesta rodada você descansa
idle_resting_hint = Esta página avisa quando for a sua vez.
idle_away_heading = Você saiu da festa
idle_away_hint = O anfitrião pode trazer você de volta, em Convidados.
idle_watching_heading = Você está na festa
idle_watching_hint = Olhe para a tela grande.
idle_later_heading = Espere um pouquinho
idle_later_hint = Você entra antes da próxima partida ou entre duas rodadas da festa.
idle_lobby-full_heading = Não tem lugar livre
idle_lobby-full_hint = O anfitrião pode liberar um ou começar uma festa.
idle_party-full_heading = A festa está lotada
idle_party-full_hint = Tente de novo quando alguém sair.

next = A próxima vez é sua!
nextAs = Sua cobra é a { $colour }
choose = Escolha a próxima maluquice
noTwist = Sem maluquice
vote = Vote no próximo modo

buttons_pause = Pausar
buttons_proceed = Continuar

styles_zones = Usar setas
styles_swipes = Deslizar o dedo

swipe = Deslize o dedo aqui

gears_gearUp = Acelerar
gears_gearDown = Frear

connecting = Procurando o jogo…
connectingHint = Fique no mesmo Wi-Fi do computador. Se o código na tela dele mudou, escaneie de novo.

farewells_over = Os celulares foram desativados. Para jogar de novo, escaneie o novo código.
farewells_full = Não cabe mais um celular. O anfitrião pode remover algum.
farewells_removed = O anfitrião removeu este celular.
farewells_replaced = Você está jogando em outra aba.
farewells_stranger = Este celular não está mais no jogo. Entre de novo.

playHere = Jogar aqui
