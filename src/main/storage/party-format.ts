import { PARTY_VERSION, partyBookSchema, type PartyBook } from '../../core/stored/party'
import type { Format } from '../../core/stored-format'

export const PARTY_FORMAT: Format<PartyBook> = {
  name: 'viboras-party',
  version: PARTY_VERSION,
  schema: partyBookSchema,
  maxBytes: 2 * 1024 * 1024,
  maxCommas: 100_000,
}
