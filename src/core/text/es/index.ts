import { files } from './files'
import { foods } from './foods'
import { game } from './game'
import { keys } from './keys'
import { lobby } from './lobby'
import { match } from './match'
import { problems } from './problems'
import { records } from './records'
import { report } from './report'
import { rules } from './rules'
import { screens } from './screens'
import { workshop } from './workshop'

export const es = { files, foods, game, keys, lobby, match, problems, records, report, rules, screens, workshop }
