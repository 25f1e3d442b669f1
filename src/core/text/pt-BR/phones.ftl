button =
    { $count ->
        [0] Celulares
       *[other] Celulares: { $count }
    }
heading = Jogue pelo celular
isOn = ativados
code = QR code do endereço

steps_0 = Entre no mesmo Wi-Fi deste computador.
steps_1 = Escaneie o código ou digite o endereço e toque em Entrar.

network = Rede
nobody = Nenhum celular entrou ainda.
advice = A página não abre? Libere o Víboras no firewall ou tente outra rede. O Wi-Fi de visitantes costuma isolar os aparelhos.
noNetwork = Este computador não está em uma rede de casa. Conecte-o ao Wi-Fi dos celulares.
failed = O jogo não consegue receber conexões em { $address } ({ $reason }).
tryAgain = Tentar de novo
done = Pronto
turnOff = Desativar celulares
unnamed = Celular { $number }
remove = Remover { $who }

links_good = Celular
links_slow = Sinal fraco
links_lost = Sem sinal

shiftsWith = { $down }{ "\u00A0" }freia, { $up }{ "\u00A0" }acelera
lostHint = Sem sinal: acenda a tela
lost = Acenda a tela do celular de { $who } ou use as teclas desse lugar.
