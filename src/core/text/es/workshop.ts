import type { workshop as english } from '../en/workshop'
import { help } from './workshop-help'

const STARTER = `# Este es tu modo. Cambia un número y mira a los bots.
# Lo que va después de # es solo una nota.

name = "NAME"
description = "Gana quien llegue a 20."

[arena]
width = 34
height = 16

[snakes]
delay_ms = 130      # tiempo por casilla: prueba con 60
grace_ms = 80       # un instante para esquivar un choque
stop_limit_s = 4    # nadie se queda quieta más tiempo

[round]
win_size = 20       # el tamaño que hay que alcanzar
close_in_s = 75     # luego se cierran los muros

[[food]]
keep = 3            # manzanas a la vez: prueba con 30
value = 1           # lo que vale cada una, hasta 9
`

export const workshop: typeof english = {
  heading: 'Taller',
  edit: 'Editar',
  editCopy: 'Editar una copia',
  play: 'Jugarlo ya',
  cancel: 'Cancelar',
  undo: 'Deshacer',
  redo: 'Rehacer',
  tabs: { preview: 'En vivo', arena: 'Pintar la arena', balance: 'Equilibrio' },
  editor: {
    label: 'Las reglas',
    enter: 'Enter para escribir',
    leave: 'Esc para dejar de escribir',
    addSetting: 'Añadir un ajuste',
    food: (number) => `Para la comida ${number}`,
    inLobby: 'Guardado y listo para jugar',
    tip: 'Haz clic en una línea para saber qué hace y probar otros valores.',
    batchTip: 'Es un archivo de VIBORAS.bat. Conviértelo para tener recetas, pintura y ayuda al escribir.',
    allWell: 'Sin problemas',
    problem: (line, message) => `Línea ${line}: ${message}`,
    others: (count) => `${count} más`,
    mend: (right, over) =>
      over === ' ' ? 'Poner puntos' : over ? `Poner ${right} en vez de ${over}` : `Poner ${right}`,
    mendFirst: 'Corrige antes el problema marcado.',
    phrases: {
      Find: 'Buscar',
      Replace: 'Reemplazar',
      next: 'siguiente',
      previous: 'anterior',
      all: 'todos',
      'match case': 'mayúsculas',
      regexp: 'patrón',
      'by word': 'palabra entera',
      replace: 'reemplazar',
      'replace all': 'reemplazar todos',
      close: 'cerrar',
      'current match': 'coincidencia actual',
      'on line': 'en la línea',
      'replaced match on line $': 'reemplazo hecho en la línea $',
      'replaced $ matches': '$ reemplazos hechos',
      'Go to line': 'Ir a la línea',
      go: 'ir',
      Completions: 'Sugerencias',
      'Control character': 'Carácter de control',
      'Selection deleted': 'Selección borrada',
    },
  },
  preview: {
    pause: 'Pausa',
    paused: 'En pausa',
    resume: 'Seguir',
    speed: 'Velocidad',
    seats: 'Víboras',
    newSeed: 'Otra semilla',
    clock: (round, clock) => `Ronda ${round} · ${clock}`,
    stale: 'Siguen las últimas reglas válidas',
    nothing: 'Los bots jugarán en cuanto corrijas los problemas.',
    columns: { food: 'Comida', trigger: 'Aparece por', last: 'Última vez', made: 'Total' },
    never: 'aún no',
    earlier: (round) => `ronda ${round}`,
    variables: 'Tus variables',
    dividesByZero: (line) => `La línea ${line} divide entre cero.`,
  },
  painter: {
    tools: { wall: 'Muro', floor: 'Goma', portal: 'Portal', start: 'Salida' },
    hints: {
      wall: 'Arrastra para dibujar muros. El botón derecho borra.',
      floor: 'Arrastra para borrar.',
      portal: 'Los portales van por pares: entras por uno y sales por el otro.',
      start: 'Haz clic para poner una salida, y otra vez para girarla.',
    },
    keys: 'Las flechas mueven · Enter pinta · Esc termina',
    board: 'La arena. Pulsa Enter para pintar con el teclado.',
    mirror: 'Espejo',
    width: 'Ancho',
    height: 'Alto',
    wrap: 'Sin bordes',
    unreadable: 'Corrige antes el mapa en el texto, para que no se pierda nada.',
    unknown: 'Corrige antes el problema del texto, para pintar en la arena correcta.',
    several: (count) => `Este modo alterna ${count} arenas, y un modo pintado solo tiene una.`,
    keepFirst: 'Dejar solo la primera y pintarla',
  },
  balance: {
    intro: (rounds) =>
      `¿Es justo? ¿Terminan las rondas? Los bots juegan ${rounds} rondas de tu modo a toda velocidad y te cuentan lo que ven.`,
    plan: (rounds, snakes, seed) =>
      `${rounds} rondas · ${snakes} ${snakes === 1 ? 'víbora' : 'víboras'} · semilla ${seed}`,
    run: 'Probar el equilibrio',
    again: 'Probar otra vez',
    progress: 'Rondas jugadas',
    now: 'Esta prueba',
    before: 'La anterior',
    outdated: 'Las reglas han cambiado desde entonces.',
    whiskers: 'Las líneas blancas marcan cuánto puede deberse al azar.',
    mended: 'Ya no pasa',
    charts: { wins: 'Victorias por salida', lengths: 'Duración de las rondas', foods: 'Comidas aprovechadas' },
    start: (start) => `Salida ${start}`,
  },
  recipes: {
    add: 'Añadir una receta',
    list: {
      own: { name: 'Tu propia comida', about: 'Haz clic en cada línea y cámbiala.' },
      reserved: { name: 'Una comida por víbora', about: 'Para las demás es un muro.' },
      boosts: { name: 'Premios al azar', about: 'Nunca sabes cuánto valdrá el siguiente.' },
      turbo: { name: 'Turbo fugaz', about: 'Una carga de turbo que viene y se va.' },
      gift: { name: 'Regalo para la más chica', about: 'Quien se queda atrás, come.' },
      golden: { name: 'Manzana dorada', about: 'Vale mucho y dura poco.' },
      jackpot: { name: 'Premio creciente', about: 'Cada vez vale uno más, hasta 9.' },
      eggs: { name: 'Huevos', about: 'De cada uno nace una cría que te ayuda.' },
      wild: { name: 'Víboras salvajes', about: 'Nunca ganan, pero estorban.' },
      monster: { name: 'Monstruo', about: 'Persigue la cabeza más cercana.' },
      walls: { name: 'Muros que se cierran', about: 'La arena encoge hasta que alguien gana.' },
    },
    notes: {
      usualApple: 'La manzana de siempre.',
      kind: 'qué pasa al comerla',
      value: 'lo que vale',
      keepEach: 'cuántas tiene cada víbora',
      randomValue: 'un número del 2 al 9',
      every: 'segundos entre una y otra',
      most: 'cuántas puede haber a la vez',
      lasts: 'cuánto dura; 1000 es un segundo',
      owner: 'o "largest", o "each"',
      when: 'sale si esto se cumple',
      rearm: 'y repite solo tras esto',
      grow: 'casillas que añade',
      prize: 'prize es una variable tuya',
      wild: 'víboras salvajes, hasta 36',
      closeIn: 'segundos hasta que se cierran los muros',
      monsterDelay: 'tiempo por paso: menos es más rápido',
    },
  },
  files: {
    kind: 'Archivos de reglas',
    menu: 'Archivo',
    new: 'Modo nuevo',
    open: 'Abrir…',
    save: 'Guardar',
    saved: 'Guardado',
    duplicate: 'Duplicar',
    rename: 'Renombrar',
    delete: 'Eliminar',
    import: 'Importar…',
    export: 'Exportar…',
    show: 'Ver en la carpeta',
    convert: 'Convertir a TOML',
    name: 'Nombre',
    yours: 'Los tuyos',
    copyOne: 'Partir de una copia',
    newName: 'Mi modo',
    starter: (name) => STARTER.replace('NAME', name),
    copyName: (name) => `${name} a mi modo`,
    recovered: 'Aquí tienes el texto que quedó sin guardar.',
    exported: (file) => `Exportado como ${file}. Quien lo reciba solo tiene que soltarlo sobre el juego.`,
    trashed: (file) => `${file} está en la papelera.`,
    keptAs: (file) => `La otra versión queda guardada como ${file}.`,
    savedBeside: (old, file) =>
      `${old} tiene letras que no son UTF-8, así que queda como estaba. Tu texto se guardó como ${file}.`,
    refusals: {
      'name-taken': (file) => `Ya hay un archivo llamado ${file}. Elige otro nombre.`,
      'too-big': (file) => `${file} pasaría de los 256 KiB que caben en un archivo de reglas.`,
      linked: (file) => `${file} es un enlace a un archivo fuera de tu carpeta. Duplícalo para conservar tus cambios.`,
      bundled: (file) => `${file} quedaría entre los modos del juego, que nunca cambian. Elige otra carpeta.`,
      'no-trash': (file) => `No se pudo mover ${file} a la papelera, así que sigue ahí.`,
    },
    leaving: {
      heading: '¿Guardar los cambios?',
      body: (file) => `${file} tiene cambios sin guardar.`,
      discard: 'Descartarlos',
    },
    gone: {
      heading: '¿Guardar este modo otra vez?',
      body: (file) =>
        `${file} ya no está en tu carpeta de reglas o no se puede leer, así que esta puede ser su última copia.`,
      discard: 'Descartarlo',
    },
    deleting: {
      heading: '¿Eliminar este modo?',
      body: (file) => `${file} irá a la papelera del sistema.`,
      withUnsaved: (file) => `${file} irá a la papelera del sistema, junto con una copia de tu texto sin guardar.`,
      copyName: (name) => `${name} (sin guardar)`,
    },
    conflict: {
      heading: 'El archivo ha cambiado',
      body: (file) =>
        `Otro programa cambió ${file} mientras lo editabas. ¿Con qué versión sigues? La otra se guarda a su lado.`,
      mine: 'La mía',
      theirs: 'La del disco',
    },
    converting: {
      heading: '¿Convertirlo antes?',
      body: 'Las recetas y la pintura necesitan TOML. La copia se juega igual, y el archivo .txt queda como está.',
    },
  },
  help,
}
