copy = Copiar para enviar
paste = Pegar uno
hint = { $keys } pega un modo
copied = Copiado. Pégalo en un chat, y quien lo reciba lo pega en el juego.
copiedWithRun = Copiado, con tu mejor marca para que la superen. Pégalo en un chat, y quien lo reciba lo pega en el juego.
long = Tiene { $length } caracteres, y algunos chats solo admiten { $most }. Si se corta, envíalo como archivo.
nothing = Lo que pegaste no es un modo. Copia entero el mensaje que te enviaron y pega otra vez.
waits = Lo que te enviaron te espera en la pantalla de inicio.

unnamed = Modo pegado

kinds_mode = Un modo
kinds_twist = Un giro, para cualquier modo
kinds_challenge = Un desafío
kinds_world =
    { $count ->
        [one] Un mundo de { $count } desafío
       *[other] Un mundo de { $count } desafíos
    }
broken = Tiene errores, así que aún no se puede jugar.
refused = No se puede abrir

toBeat = A superar: { $feat }
toBeatOf = A superar: { $feat }, de { AND($names) }
beaten = ¡Superaste al fantasma, que hizo { $feat }!
beatenOf = ¡Superaste la marca de { AND($names) }: { $feat }!
lookInside = Ver por dentro
worldKept = { $world } ya está en tu mapa de desafíos.

world_menu = Su mundo…
world_choose = Ponlo en un mundo
world_about = Un mundo es una carpeta con tus desafíos, y tiene su propio camino en el mapa.
world_new = Mundo nuevo
world_newName = Mi mundo
world_earlier = Jugar { $name } antes
world_later = Jugar { $name } después
world_leave = Sacar este
world_send = Enviar en un archivo…
world_mendFirst = { $file } tiene errores. Corrígelo o sácalo, y luego envía el mundo.
world_tooMany = Un mundo se puede enviar con { $most } desafíos como máximo.
