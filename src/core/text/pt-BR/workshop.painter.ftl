tools_wall = Parede
tools_floor = Apagar
tools_portal = Portal
tools_start = Largada
tools_zone = Zona
tools_thing = Objeto
tools_path = Rota

zoneName = zona
whichZone = Pinta
newZone = Uma zona nova
guardName = guarda
guard = Segue a sua rota e derruba quem encontrar
noDigit = Um mapa tem dez algarismos para zonas e objetos, e todos estão em uso.

hints_wall = Arraste para desenhar paredes. O botão direito apaga.
hints_floor = Arraste para apagar.
hints_portal = Portais vêm em pares: entra por um, sai pelo outro.
hints_start = Clique para pôr uma largada, e de novo para girar.
hints_zone = Arraste para pintar uma zona. Depois crie uma regra que diga o que ela faz.
hints_thing = Clique onde deve haver um no começo da rodada.
hints_path = Clique em cada curva da rota. Clique de novo na última para desfazer.

keys = Setas movem · Enter pinta · Esc sai
board = A arena. Aperte Enter para pintar com o teclado.
mirror = Espelho
width = Largura
height = Altura
wrap = Bordas abertas
unreadable = Conserte primeiro o mapa no texto, para não perder nada dele.
unknown = Conserte primeiro o problema no texto, para pintar na arena certa.
twist = Uma maluquice usa a arena do modo, então não tem uma para pintar.
unwritten = Ainda não está no texto: { $why }.
several = Este modo alterna { $count } arenas, e um modo pintado só tem uma.
keepFirst = Ficar só com a primeira e pintar
