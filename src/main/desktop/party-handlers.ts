import { z } from 'zod'
import { REPLAY_FORMAT } from '../../core/replay/file'
import type { Replay } from '../../core/replay/replay'
import { replaySchema } from '../../core/replay/schema'
import { partyBookSchema, type PartyBook } from '../../core/stored/party'
import type { PartyRequests } from '../../preload/contract'
import type { Store } from '../storage/store'
import type { Handlers } from './gateway'
import type { Services } from './services'

export function partyHandlers({ profile }: Services, book: Store<PartyBook>): Pick<Handlers, keyof PartyRequests> {
  let store: Store<Replay> | undefined
  const round = (): Store<Replay> => (store ??= profile.store('party-round.viboras', REPLAY_FORMAT))
  return {
    readParty: { takes: z.tuple([]), run: () => ({ book: book.value ?? { champions: [] }, round: round().value }) },
    saveParty: {
      takes: z.tuple([partyBookSchema]),
      async run(changed) {
        if ((await book.save(changed)) && !changed.party?.next) await round().remove()
      },
    },
    savePartyRound: { takes: z.tuple([replaySchema]), run: (replay) => round().save(replay) },
  }
}
