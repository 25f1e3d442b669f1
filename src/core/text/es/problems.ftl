warning = aviso

accepts_whole = un número entero
accepts_range = un número entero de { $low } a { $high }
accepts_any = { OR($choices) }
accepts_formula = { $number }, o una expresión entre comillas
accepts_text =
    { GIVEN($longest) ->
        [yes] texto entre comillas, de hasta { $longest } caracteres
       *[no] texto entre comillas
    }
accepts_name = una palabra entre comillas, de letras, cifras y _, que empiece por una letra
accepts_nameOf = el nombre de un [[{ $table }]]
accepts_several = { OR($choices) }, o una lista de ellos
accepts_numbers =
    { GIVEN($largest) ->
        [yes] números enteros de 1 a { $largest }, como [{ $parts }]
       *[no] números enteros, como [{ $parts }]
    }
accepts_flag = true o false
accepts_emoji = un solo emoji como "🍕"
accepts_color = un color como "#ff8800"
accepts_cells = una lista de casillas como [[3, 4], [10, 4]]
accepts_cell = una casilla como [3, 4] o ["x + 2", "y"]
accepts_arenas = el nombre de una arena entre comillas, o una lista de 1 a 64
accepts_table = una [tabla] con sus claves debajo
accepts_tables = una [[tabla]] con sus claves debajo, una vez por elemento

messages_file-too-big = el archivo es demasiado grande; el máximo es de { $limitKiB } KiB
messages_file-unreadable = no se puede leer el archivo ({ $reason })
messages_line-cut-short = esta línea llegó cortada y solo está el { $percent } %; cópiala entera o pídela como archivo
messages_line-damaged = parte de esta línea se perdió o cambió por el camino; cópiala otra vez o pídela como archivo
messages_line-newer = esta línea viene de un Víboras más nuevo; actualiza el juego para abrirla
messages_holds-a-world = esto contiene un mundo entero, { $name }; suéltalo sobre la ventana del juego para jugarlo o conservarlo
messages_file-missing = ese archivo no existe
messages_file-empty = el archivo está vacío o solo tiene comentarios; guárdalo o descárgalo otra vez, o empieza con una línea como name = "Mi modo"
messages_not-a-file = esto no es un archivo normal; indica un archivo .toml o .txt
messages_file-not-text = esto no es texto sin formato; guárdalo como UTF-8 desde un editor de texto
messages_too-many-problems = hay más problemas a partir de aquí; solo se muestran los primeros { $shown }
messages_bad-bytes = aquí hay un carácter que no es UTF-8; guarda el archivo con la codificación UTF-8
messages_toml-syntax = esto no es TOML válido ({ $detail }); una línea es clave = valor, una [tabla] o un # comentario
messages_toml-slip = esto no es TOML válido; ¿quisiste decir { $suggestion }?
messages_code-fence = estos acentos graves vienen de un chat o de una página web; quita la línea
messages_missing-value = { $key } no tiene valor; escribe uno después del =, en la misma línea
messages_unclosed-list = esta lista no termina; cierra cada [ con un ]
messages_typographic-quote = { $char } es una comilla tipográfica; escribe una comilla recta "
messages_wide-character = «{ $char }» es un carácter de ancho completo; desactiva el método de entrada y escribe «{ $plain }»
messages_needs-quotes = los textos y las expresiones van entre comillas; escribe "{ $word }"
messages_lower-case-flag = true y false van en minúsculas; escribe { $word }
messages_unclosed-text = este texto no termina; ciérralo con las mismas comillas que lo abren
messages_duplicate-key = { $key } aparece dos veces; junta las dos, o deja solo una
messages_missing-header = esta clave ya aparece arriba, así que parece empezar otro [[{ $name }]]; pon encima una línea con [[{ $name }]]
messages_repeated-table = hay más de un [{ $name }], así que cada uno lleva corchetes dobles; escribe [[{ $name }]]
messages_value-too-long = este valor es demasiado largo; el límite es de 2000 caracteres por expresión y 128×63 por mapa
messages_nested-too-deep = hay listas o tablas demasiado anidadas; ninguna clave va más allá de [[x, y], …]
messages_unknown-key =
    { GIVEN($suggestion) ->
        [yes] clave desconocida { $key }; ¿quisiste decir { $suggestion }?
       *[no] clave desconocida { $key }; aquí puedes usar { OR($known) }
    }
messages_misplaced-key =
    { GIVEN($table) ->
        [yes] { $key } no va aquí; ponla debajo de { $table }
       *[no] { $key } no va aquí; ponla al principio, antes de cualquier [tabla]
    }

messages_bad-value =
    { GIVEN($suggestion) ->
        [yes] { $key } no puede ser { $found }; ¿quisiste decir "{ $suggestion }"?
       *[no] { $key } no puede ser { $found }; admite { $accepted }
    }

messages_decimal-number = { $found } es un número decimal; solo se admiten números enteros
messages_part-of-a-second =
    { GIVEN($suggestion) ->
        [yes] { $found } es un número decimal; cuenta en milisegundos y escribe { $suggestion }
       *[no] { $found } es un número decimal; esta clave cuenta segundos enteros
    }
messages_too-many = hay demasiadas tablas { $key }; el máximo por archivo es { $limit }
messages_newer-format = este archivo usa el formato { $found }; necesita una versión más reciente de Víboras
messages_expression-too-long = esta expresión es demasiado larga; el máximo es de { $limit } caracteres
messages_expression-too-deep = esta expresión está demasiado anidada; el máximo es de { $limit } niveles
messages_expected-operand =
    { GIVEN($found) ->
        [yes] no se esperaba { $found }; aquí va un número, un nombre o (
       *[no] la expresión está incompleta; aquí va un número, un nombre o (
    }
messages_expected-operator =
    { GIVEN($suggestion) ->
        [yes] no se esperaba { $found }; ¿quisiste decir { $suggestion }?
       *[no] no se esperaba { $found }; aquí va un operador como + o ==
    }
messages_expected-symbol = aquí falta { $symbol }
messages_not-assignable = solo se puede asignar a un nombre; para comparar, escribe ==
messages_bad-number = { $found } no es un número válido; escribe hasta 2147483647, 0x para hexadecimal y un 0 inicial solo para octal
messages_unknown-function =
    { GIVEN($suggestion) ->
        [yes] función desconocida { $name }; ¿quisiste decir { $suggestion }?
       *[no] función desconocida { $name }; existen min, max, abs, clamp y rand
    }
messages_argument-count = { $name } no tiene el número correcto de argumentos; escribe { $usage }
messages_divide-by-zero = esta expresión divide entre cero
messages_slip-assigns = un solo = cambia el valor en vez de comprobarlo; para comparar, escribe ==
messages_slip-chain = las comparaciones no se encadenan; haz dos, con "{ $suggestion }" aquí
messages_slip-half-comparison = el número que sigue a { $found } no se compara con nada; escribe "{ $suggestion }" delante
messages_slip-thousands = la coma parte { $found } en varios números; escribe { $suggestion }
messages_slip-decimal = { $found } es un número decimal; solo se admiten números enteros, como { $suggestion }
messages_slip-comma = lo que va antes de la coma se ignora; une dos condiciones con "and" u "or"
messages_slip-no-change = { $found } no cambia nada; para cambiar el valor, escribe { $suggestion }
messages_slip-idle = { $found } se calcula y se desecha; asígnalo a un nombre con =, o quítalo
messages_slip-swapped = { $found } sustituye el valor; para sumar o restar, escribe { $suggestion }, o si no, deja un espacio después del =
messages_slip-power =
    { GIVEN($suggestion) ->
        [yes] ^ no es una potencia, opera bit a bit; escribe { $suggestion }
       *[no] ^ no es una potencia, opera bit a bit; multiplica con *
    }
messages_slip-unread = nada lee { $found }, así que cambiarlo no hace nada; ¿quisiste decir { $suggestion }?
messages_unknown-name =
    { GIVEN($suggestion) ->
        [yes] nombre desconocido { $name }; ¿quisiste decir { $suggestion }?
       *[no] nombre desconocido { $name }; para que sea una variable tuya, asígnale un valor en init
    }
messages_name-out-of-scope = { $name } no significa nada en esta clave; funciona en { OR($keys) }
messages_read-only-name = { $name } es de solo lectura; para comparar, escribe ==, o elige otro nombre
messages_takes-a-name = aquí va un solo nombre, sin comillas; escribe { $usage }
messages_needs-action = no se puede asignar { $name }; cámbialo con la clave { $action } de la regla

messages_unknown-thing =
    aquí no hay nada que se llame { $name }; { GIVEN($suggestion) ->
        [yes] ¿quisiste decir { $suggestion }?
       *[no]
            { COUNT($of) ->
                [0] usa { OR($known) }
               *[other]
                    { COUNT($known) ->
                        [0] añade un { OR($tables) } con name = "{ $name }"
                       *[other] añade un { OR($tables) } con name = "{ $name }", o usa { OR($known) }
                    }
            }
    }

messages_name-twice = el nombre { $name } se usa dos veces; da uno propio a cada comida, cosa, poder, zona, medidor y opción
messages_name-reserved = { $name } ya significa algo en un archivo de reglas; elige otro nombre, como mi_{ $name }
messages_missing-key = a este [[{ $table }]] le falta algo; añade { OR($keys) }
messages_no-action = esta regla no hace nada; añade { OR($keys) }
messages_not-for-event = el suceso "{ $event }" no usa { $key }; quítalo o elige otro suceso
messages_needs-who = { $key } necesita una víbora, y el suceso "{ $event }" no le pasa a nadie; elige algunas con who y fíltralas con only
messages_zone-outside = esta zona no cabe; necesita al menos una casilla, dentro de la arena de { $width }×{ $height }
messages_sign-not-drawn = el mapa no tiene ningún { $sign }; dibuja en él las casillas con esa cifra
messages_never-appears = esta cosa no aparece nunca; añade count = 1, dibújala en el mapa con sign, o escribe una regla con place = "{ $name }"
messages_no-health = { $name } no tiene salud que perder; añade health = 10 a su [[thing]], o quítala con remove
messages_too-many-drawn = con cada { $sign } del mapa hay más de { $limit } cosas; dibuja menos, o haz que sean un [[food]] o un [[zone]]
messages_sticks-out = en [{ $x }, { $y }] una cosa de este tamaño se sale de la arena; esa es su casilla de arriba a la izquierda, así que muévela a la izquierda o hacia arriba
messages_sign-without-zone = un { $sign } en el mapa marca una zona, una cosa o una comida; añade un [[zone]], [[thing]] o [[food]] con sign = { $sign }, o usa . para el suelo
messages_at-out-of-reach = ninguna víbora puede llegar a [{ $x }, { $y }], así que ahí no sale comida; abre un camino
messages_zone-stays-empty = esta zona no tiene casillas; ponle { OR($keys) }, o añade una regla con place = "{ $name }"
messages_players-reversed = min_players es { $min }, más que max_players; pon { $max } o menos
messages_conflicting-keys = { $key } no puede ir junto con { $other }; deja solo una de las dos
messages_needs-key = { $key } no hace nada por sí sola; añade { OR($needs) }, o quítala
messages_owner-needs-trigger = una comida para "{ $owner }" no puede ser fija; añade every_s, when o spawn
messages_reserved-needs-owner = una comida reservada necesita dueño; escribe "each", "smallest" o "largest"
messages_not-in-twist = un giro no puede cambiar { $key }, que es cosa del modo; quítalo, o quita twist = true
messages_endless-lives = con vidas ilimitadas la ronda no terminaría; añade time_limit_s, win_size, win_score o win_when
messages_won-at-start = un win_size de { $winSize } se alcanza antes del primer paso; debe ser mayor que el largo inicial, { $length }
messages_unknown-arena =
    { GIVEN($suggestion) ->
        [yes] no hay ninguna arena llamada { $name }; ¿quisiste decir { $suggestion }?
       *[no] no hay ninguna arena llamada { $name }; la lista está en la referencia de reglas
    }
messages_map-size = el mapa mide { $width }×{ $height }; necesita alguna casilla, y como mucho { $maxWidth }×{ $maxHeight }
messages_map-ragged = esta fila tiene { $found } casillas; debe tener { $expected }, como las demás

messages_map-character =
    { $isSpace ->
        [yes] un espacio no es una casilla en un mapa; dibuja cada casilla de suelo con un punto
       *[no]
            { $count ->
                [one] "{ $char }" no significa nada en un mapa; usa . suelo, # muro, A–H portales, > < ^ v salidas
               *[other] "{ $char }", que aparece { $count } veces, no significa nada en un mapa; usa . suelo, # muro, A–H portales, > < ^ v salidas
            }
    }

messages_portal-unpaired =
    { $count ->
        [one] el portal { $letter } aparece una vez; un portal tiene justo dos extremos
       *[other] el portal { $letter } aparece { $count } veces; un portal tiene justo dos extremos
    }
messages_too-few-starts = el mapa tiene salidas para { $found } de { $needed } puestos; dibuja más, o pon max_players = { $found }
messages_start-blocked = una víbora de { $length } casillas no cabe detrás de esta salida; despeja el suelo detrás, o reduce length
messages_starts-do-not-fit =
    { $seats ->
        [one] en la arena { $arena } no hay sitio para una víbora de { $length } casillas; haz más espacio, o reduce length
       *[other] en la arena { $arena } no hay sitio para { $seats } víboras de { $length } casillas; haz más espacio, o reduce length o max_players
    }

messages_at-outside = [{ $x }, { $y }] queda fuera de la arena; las casillas van de [0, 0] a [{ $lastX }, { $lastY }]

messages_at-on-wall = [{ $x }, { $y }] es un muro o un portal; elige una casilla de suelo
messages_batch-no-settings = no hay ningún ajuste de VIBORAS.bat; un archivo de especificaciones tiene líneas como set "StdFoods=1"
messages_batch-unknown-setting =
    { GIVEN($suggestion) ->
        [yes] ajuste desconocido { $name }; ¿quisiste decir { $suggestion }?
       *[no] ajuste desconocido { $name }; no tiene efecto en el juego
    }
messages_batch-unknown-variable = variable desconocida { $name }; vale 0 a menos que init la asigne
messages_batch-not-understood = esta línea no se entiende y se omite; solo se leen órdenes set y comentarios
messages_batch-time = time no está disponible, porque una repetición no podría reproducirlo; usa seconds o random
messages_batch-not-constant = { $name } no se puede usar en un valor que se fija al leer el archivo; escribe un número
messages_batch-unused-boost = { $name } no hace nada sin esas comidas; pon { $foods } en 1 o más
