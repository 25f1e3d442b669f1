import { files } from './files'
import { game } from './game'
import { problems } from './problems'
import { report } from './report'
import { screens } from './screens'
import { workshop } from './workshop'

export const es = { files, game, problems, report, screens, workshop }
