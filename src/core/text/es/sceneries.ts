import type { sceneries as english } from '../en/sceneries'

export const sceneries: typeof english = {
  groups: {
    player: 'Los tuyos',
    race: 'Carreras',
    playground: 'Juegos de patio',
    points: 'A puntos',
    survival: 'Supervivencia',
    teams: 'En equipo',
    solo: 'En solitario',
  },
}
