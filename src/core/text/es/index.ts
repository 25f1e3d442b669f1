import { challenges } from './challenges'
import { clips } from './clips'
import { files } from './files'
import { foods } from './foods'
import { game } from './game'
import { keys } from './keys'
import { lobby } from './lobby'
import { match } from './match'
import { party } from './party'
import { phones } from './phones'
import { problems } from './problems'
import { records } from './records'
import { report } from './report'
import { rules } from './rules'
import { sceneries } from './sceneries'
import { screens } from './screens'
import { workshop } from './workshop'

export const es = {
  challenges,
  clips,
  files,
  foods,
  game,
  keys,
  lobby,
  match,
  party,
  phones,
  problems,
  records,
  report,
  rules,
  sceneries,
  screens,
  workshop,
}
